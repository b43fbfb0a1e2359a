// Left alone, the bundler makes a chunk for every set of screens that shares a module, and a board fetches seventy.
import { resolve } from "node:path";
import { normalizePath, type Rolldown } from "vite";

const ICON = /lucide-preact/;

/** The files of each game's ui/ that its board is loaded through. */
const BOARDS = {
  linkapix: ["screen.tsx"],
  pentomino: ["screen.tsx"],
  solitaire: ["screen.tsx"],
  mahjong: ["screen.tsx", "scene/table-scene.ts"],
  tictactoe: ["screen.tsx", "play.tsx"],
};

type Game = keyof typeof BOARDS;

const PUZZLES: readonly Game[] = ["linkapix", "pentomino", "solitaire"];

/** Those files and all that they import, lazy imports aside. */
function importedBy(game: Game, graph: Rolldown.ChunkingContext): Set<string> {
  const found = new Set(BOARDS[game].map((file) => normalizePath(resolve("src/games", game, "ui", file))));
  for (const id of found) for (const other of graph.getModuleInfo(id)?.importedIds ?? []) found.add(other);
  return found;
}

/** A chunk of what every one of these games imports. */
function sharedBy(name: string, games: readonly Game[]): Rolldown.CodeSplittingGroup {
  let imports: Set<string>[] | undefined;
  return {
    debugName: name,
    name(id, graph) {
      imports ??= games.map((game) => importedBy(game, graph));
      return !ICON.test(id) && imports.every((modules) => modules.has(id)) ? name : null;
    },
  };
}

/** A module goes to the first group that wants it. */
export const chunkGroups = (): Rolldown.CodeSplittingGroup[] => [
  { name: "index", tags: ["$initial"] },
  { name: "icons", test: ICON, minShareCount: 2 },
  sharedBy("play", [...PUZZLES, "mahjong"]),
  sharedBy("grids", [...PUZZLES, "tictactoe"]),
  sharedBy("levels", PUZZLES),
];

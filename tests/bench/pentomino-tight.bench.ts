// Large boards with exactly as many pieces as they need, of two to twelve kinds, judged within the budget that play allows.
import { pick, seededRandom, shuffled } from "../../src/core/random";
import { finish } from "../../src/core/search";
import { PIECES } from "../../src/games/pentomino/rules/pieces";
import { findTiling } from "../../src/games/pentomino/solver/find";
import { FINDING_BUDGET } from "../../src/games/pentomino/solver/outlook";
import { levelOf, rectangle, solves } from "../unit/games/pentomino/helpers";
import { laidLevel } from "../unit/games/pentomino/laid-level";
import { median, report, timed } from "./measure";

const someKinds = (random) => shuffled(PIECES, random).slice(0, pick([2, 3, 3, 4, 4, 5, 6, 8, 12], random));

function laid(random) {
  const size = { width: pick([10, 15, 20, 30], random), height: 10 + random.below(14) };
  return laidLevel(size, someKinds(random), pick([1, 3, 8], random), random);
}

function dealt(random) {
  const [width, height] = [pick([10, 15, 20], random), 8 + random.below(9)];
  const kinds = someKinds(random);
  const drawn = Array.from({ length: (width * height) / 5 }, () => pick(kinds, random));
  const supply = [...new Set(drawn)].map((kind) => kind + drawn.filter((other) => other === kind).length).join(" ");
  return levelOf(rectangle(width, height), supply);
}

function judge(name, makeLevel) {
  const random = seededRandom("tight");
  const boards = Array.from({ length: 260 }, () => {
    const level = makeLevel(random);
    const { result, ms } = timed(() => finish(findTiling({ level, placed: [] }, FINDING_BUDGET)));
    if (result.kind === "found" && !solves(level, result.tiling)) throw new Error("A tiling is wrong.");
    const supply = PIECES.flatMap((piece) => (level.pieces[piece] > 0 ? piece + level.pieces[piece] : [])).join(" ");
    if (result.kind === "unknown")
      console.log(`  Undecided: ${level.rows[0].length} × ${level.rows.length} with ${supply}`);
    return { kind: result.kind, ms };
  });
  const share = (kind) => (100 * boards.filter((board) => board.kind === kind).length) / boards.length;
  report(`Of ${boards.length} ${name}, tiled`, share("found"), "%");
  report("Shown to have no tiling", share("none"), "%");
  report("Undecided", share("unknown"), "%", { under: 1 });
  report("Time for a board, median", median(boards.map(({ ms }) => ms)), "ms");
}

judge("boards built to have a tiling", laid);
judge("rectangles with pieces drawn by lot", dealt);

import { seededRandom } from "../../../core/random";
import { reporting, type Search } from "../../../core/search";
import { PIECE_AREA } from "../rules/pieces";
import type { Tiling } from "../rules/placement";
import type { Arrangement } from "../rules/rules";
import { repeatBlock } from "./blocks";
import { type Effort, newEffort, spendOnSetUp } from "./effort";
import { type Attempt, firstTiling } from "./explore";
import { findObstacle, type Obstacle } from "./obstacle";
import { Packing } from "./packing";
import { patchwork } from "./patchwork";
import { type Puzzle, puzzleOf } from "./puzzle";
import { type Runner, race } from "./race";
import { trade } from "./trading";
import { weightedSearch } from "./weighted-search";

export type Finding =
  /** Only the pieces still to be placed. */
  | { readonly kind: "found"; readonly tiling: Tiling }
  | { readonly kind: "none"; readonly obstacle?: Obstacle }
  /** The budget ran out. */
  | { readonly kind: "unknown" };

const FIRST_ROUND = 500_000;

/** Past this size, a search that backtracks can spend for ever on an early mistake. */
export const isLarge = ({ cells }: Puzzle): boolean => cells.length > 14 * PIECE_AREA;

/** One way to finish an arrangement. Progress is the number of pieces tried. */
export function findTiling(arrangement: Arrangement, budget = Number.POSITIVE_INFINITY): Search<number, Finding> {
  const effort = newEffort();
  return reporting(fill(puzzleOf(arrangement), budget, effort), () => effort.attempts);
}

/** One way to cover the cells, unless `effort.work` passes the limit first. */
export function* fill(puzzle: Puzzle, limit: number, effort: Effort): Search<void, Finding> {
  const obstacle = yield* findObstacle(puzzle, effort);
  if (obstacle) return { kind: "none", obstacle };
  const attempt = yield* isLarge(puzzle)
    ? race(methodsFor(puzzle), limit, effort)
    : firstTiling(packingOf(puzzle, effort), limit, effort);
  return typeof attempt === "string" ? { kind: attempt } : { kind: "found", tiling: attempt };
}

/** No one method suits every large board. The dearest start late, so that they cost the common ones nothing. */
function methodsFor(puzzle: Puzzle): Runner[] {
  const [late, stamina] = [600 * puzzle.cells.length, 15_000 * puzzle.cells.length];
  return [
    { share: 1, delay: 0, run: (effort) => firstTiling(packingOf(puzzle, effort), Number.POSITIVE_INFINITY, effort) },
    { share: 3, delay: 0, stamina, run: (effort) => patchUntilDone(puzzle, effort) },
    { share: 2, delay: late, run: (effort) => trade(puzzle, seededRandom(0), effort) },
    { share: 1, delay: late, run: (effort) => weightedSearch(packingOf(puzzle, effort), seededRandom(0), effort) },
  ];
}

/** The two methods for pieces that leave much freedom, by turns. Each round is twice as long as the last. */
function* patchUntilDone(puzzle: Puzzle, effort: Effort): Search<void, Attempt> {
  const random = seededRandom(0);
  for (let round = FIRST_ROUND + 400 * puzzle.cells.length; ; round *= 2) {
    const repeated = yield* repeatBlock(puzzle, round / 2, effort);
    if (repeated) return repeated;
    for (const until = effort.work + round; effort.work < until; ) {
      const patched = yield* patchwork(puzzle, random, effort);
      if (patched !== "unknown") return patched;
    }
  }
}

/** Ties between cells go to the first, so a wide board is listed by columns: a short front meets its dead ends soonest. */
export function packingOf({ size, cells, stock }: Puzzle, effort: Effort): Packing {
  spendOnSetUp(effort, cells.length);
  return new Packing(size, size.width > size.height ? cells.toSorted((a, b) => a[0] - b[0]) : cells, stock);
}

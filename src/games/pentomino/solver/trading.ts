// Finds a tiling when the pieces are awkward and none is to spare. It first fills the board with borrowed pieces. Then it lays
// one patch after another afresh, in the way that borrows least, until all are given back. It seldom shows that there is no tiling.
import { type Cell, moved } from "../../../core/grid";
import { pick, type Random } from "../../../core/random";
import type { Search } from "../../../core/search";
import { makeStock, PIECES, type Stock, stockOf } from "../rules/pieces";
import { cellsOf, type Placement, type Tiling } from "../rules/placement";
import { type Effort, isPauseDue, spendOnSetUp } from "./effort";
import { Endgame } from "./endgame";
import type { Attempt } from "./explore";
import { Packing } from "./packing";
import { patchwork } from "./patchwork";
import { cropped, type Puzzle } from "./puzzle";
import { MAX_SWEEP_PIECES, MAX_SWEEP_WIDTH } from "./sweep";

/** Pieces that fit almost anywhere. */
const OBLIGING = "LPY";
/**
 * Awkward pieces seldom go two ways in a small patch, so patches are as large as can be listed. In pieces, they start at
 * this size, grow by a little after each that was, and shrink by one after each that was not.
 */
const [FIRST_PATCH, GROWTH, SMALLEST_PATCH] = [10, 0.1, 4];
/** A patch is left as it is if it has more tilings than this, or they take more attempts to list. */
const [MOST_TILINGS, PATCH_BUDGET] = [2000, 100_000];
/** How readily a way that borrows one piece more is taken. Without that, the search sticks. */
const HEAT = 0.18;

export function* trade(puzzle: Puzzle, random: Random, effort: Effort): Search<void, Attempt> {
  const plenty = makeStock((piece) => puzzle.stock[piece] + (OBLIGING.includes(piece) ? puzzle.cells.length : 0));
  let attempt: Attempt;
  do attempt = yield* patchwork({ ...puzzle, stock: plenty }, random, effort);
  while (attempt === "unknown");
  if (attempt === "none") return attempt;

  for (let [tiling, usual] = [attempt, FIRST_PATCH]; ; ) {
    const used = stockOf(tiling.map(({ piece }) => piece));
    const borrowed = tiling.filter(({ piece }) => used[piece] > puzzle.stock[piece]);
    if (borrowed.length === 0) return tiling;
    const centre = pick(cellsOf(pick(random.below(2) === 0 ? borrowed : tiling, random)), random);
    const torn = patchAround(tiling, centre, random).slice(0, usual - random.below(SMALLEST_PATCH));
    const kept = tiling.filter((placement) => !torn.includes(placement));
    const laid = relaid(torn, kept, puzzle.stock, random, effort);
    usual = Math.max(SMALLEST_PATCH, Math.min(MAX_SWEEP_PIECES, usual + (laid ? GROWTH : -1)));
    if (laid) tiling = [...kept, ...laid];
    if (isPauseDue(effort)) yield;
  }
}

/** The pieces in a band that the sweep can take, across or down through a cell. The nearest come first. */
function patchAround(tiling: Tiling, centre: Cell, random: Random): Placement[] {
  const axis = random.below(2);
  const stretch = 1 + random.fraction();
  const gapTo = (cell: Cell): number => {
    const [across, along] = [cell[axis] - centre[axis], cell[1 - axis] - centre[1 - axis]];
    return 2 * Math.abs(across) < MAX_SWEEP_WIDTH ? stretch * across ** 2 + along ** 2 : Number.POSITIVE_INFINITY;
  };
  return tiling
    .map((placement) => ({ placement, gap: cellsOf(placement).reduce((sum, cell) => sum + gapTo(cell), 0) }))
    .filter(({ gap }) => Number.isFinite(gap))
    .sort((a, b) => a.gap - b.gap)
    .map(({ placement }) => placement);
}

/** Lays the torn pieces' cells again, from them, from those not in use, and perhaps from one more on loan. */
function relaid(torn: Tiling, kept: Tiling, supply: Stock, random: Random, effort: Effort): Tiling | undefined {
  const count = torn.length;
  const [freed, elsewhere] = [torn, kept].map((some) => stockOf(some.map(({ piece }) => piece)));
  const owned = PIECES.map((piece) => Math.max(0, supply[piece] - elsewhere[piece]));
  const lent = random.below(2) === 0 ? pick(PIECES, random) : undefined;
  const hand = makeStock((piece) => Math.max(freed[piece], owned[PIECES.indexOf(piece)]) + Number(piece === lent));
  const { size, cells, corner, stock } = cropped(torn.flatMap(cellsOf), hand);
  const packing = new Packing(size, cells, stock);
  const { attempts, endings } = new Endgame(packing, [0, 0]).play(count, MOST_TILINGS, PATCH_BUDGET);
  spendOnSetUp(effort, cells.length);
  effort.attempts += attempts;
  effort.work += attempts + 4 * count * (endings?.count ?? 0) + 50 * (count + kept.length);
  if (!endings || endings.count >= MOST_TILINGS) return undefined;

  let [best, least] = [0, Number.POSITIVE_INFINITY];
  for (let ending = 0; ending < endings.count; ending++) {
    const left = [...owned];
    let debt = HEAT * Math.log(-Math.log(random.fraction()));
    for (let i = 0; i < count; i++) if (left[endings.kindOf(ending, i)]-- <= 0) debt++;
    if (debt < least) [best, least] = [ending, debt];
  }
  const laid = endings.fitsOf(best).map((fit) => packing.placementOf(fit));
  return laid.map((local) => ({ ...local, at: moved(local.at, corner) }));
}

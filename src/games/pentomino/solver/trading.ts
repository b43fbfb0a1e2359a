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

/** Pieces that fit almost anywhere. */
const OBLIGING = "LPY";
const PATCH_PIECES = [7, 8, 9, 10, 11, 12, 13, 14];
/** A patch is left as it is if it has more tilings than this, or they take more attempts to list. */
const [MOST_TILINGS, PATCH_BUDGET] = [2000, 60_000];
/** How readily a way that borrows one piece more is taken. Without that, the search sticks. */
const HEAT = 0.3;

export function* trade(puzzle: Puzzle, random: Random, effort: Effort): Search<void, Attempt> {
  const plenty = makeStock((piece) => puzzle.stock[piece] + (OBLIGING.includes(piece) ? puzzle.cells.length : 0));
  let attempt: Attempt;
  do attempt = yield* patchwork({ ...puzzle, stock: plenty }, random, effort);
  while (attempt === "unknown");
  if (attempt === "none") return attempt;

  for (let tiling = attempt; ; ) {
    const used = stockOf(tiling.map(({ piece }) => piece));
    const borrowed = tiling.filter(({ piece }) => used[piece] > puzzle.stock[piece]);
    if (borrowed.length === 0) return tiling;
    const centre = pick(cellsOf(pick(random.below(2) === 0 ? borrowed : tiling, random)), random);
    tiling = relaid(nearestFirst(tiling, centre, random), puzzle.stock, random, effort);
    if (isPauseDue(effort)) yield;
  }
}

function nearestFirst(tiling: Tiling, [x, y]: Cell, random: Random): Placement[] {
  const stretch = 0.5 + 1.5 * random.fraction();
  const gapTo = (placement: Placement): number =>
    cellsOf(placement).reduce((sum, cell) => sum + (stretch * (cell[0] - x) ** 2 + (cell[1] - y) ** 2 / stretch), 0);
  return tiling
    .map((placement) => ({ placement, gap: gapTo(placement) }))
    .sort((a, b) => a.gap - b.gap)
    .map(({ placement }) => placement);
}

/** Lays the first few pieces again, from them, from those not in use, and perhaps from one more on loan. */
function relaid(tiling: Tiling, supply: Stock, random: Random, effort: Effort): Tiling {
  const count = Math.min(tiling.length, pick(PATCH_PIECES, random));
  const [torn, kept] = [tiling.slice(0, count), tiling.slice(count)];
  const [freed, elsewhere] = [torn, kept].map((some) => stockOf(some.map(({ piece }) => piece)));
  const owned = PIECES.map((piece) => Math.max(0, supply[piece] - elsewhere[piece]));
  const lent = random.below(2) === 0 ? pick(PIECES, random) : undefined;
  const hand = makeStock((piece) => Math.max(freed[piece], owned[PIECES.indexOf(piece)]) + Number(piece === lent));
  const { size, cells, corner, stock } = cropped(torn.flatMap(cellsOf), hand);
  const packing = new Packing(size, cells, stock);
  const { attempts, endings } = new Endgame(packing, [0, 0]).play(count, MOST_TILINGS, PATCH_BUDGET);
  spendOnSetUp(effort, cells.length);
  effort.attempts += attempts;
  effort.work += attempts + 4 * count * (endings?.count ?? 0) + 50 * tiling.length;
  if (!endings || endings.count >= MOST_TILINGS) return tiling;

  let [best, least] = [0, Number.POSITIVE_INFINITY];
  for (let ending = 0; ending < endings.count; ending++) {
    const left = [...owned];
    let debt = HEAT * Math.log(-Math.log(random.fraction()));
    for (let i = 0; i < count; i++) if (left[endings.kindOf(ending, i)]-- <= 0) debt++;
    if (debt < least) [best, least] = [ending, debt];
  }
  const laid = endings.fitsOf(best).map((fit) => packing.placementOf(fit));
  return [...kept, ...laid.map((local) => ({ ...local, at: moved(local.at, corner) }))];
}

import { reporting, type Search } from "../../../core/search";
import { ONE_OF_EACH } from "../rules/level";
import { PIECE_AREA, PIECES, type Piece, stockSize } from "../rules/pieces";
import type { Tiling } from "../rules/placement";
import type { Arrangement } from "../rules/rules";
import { cellImage, layoutOf, type Symmetry, symmetriesOf } from "../rules/symmetry";
import { piecesToGo } from "./choices";
import { newEffort } from "./effort";
import { explore } from "./explore";
import { fill, isLarge, packingOf } from "./find";
import { countingObstacle } from "./obstacle";
import { KIND_OF, setWhere, turnedOrientation } from "./orientations";
import type { Fit, Packing } from "./packing";
import { puzzleOf } from "./puzzle";

export interface Tally {
  /** Every tiling, equal pieces not told apart. */
  readonly total: number;
  /** Those that differ under the board's turns and flips. */
  readonly distinct: number;
  readonly attempts: number;
}

export interface Count extends Tally {
  /** False if the budget ran out, so that there may be more. */
  readonly complete: boolean;
}

export interface CountOptions {
  /** In units of `Effort.work`. Without one, the count runs to its end. */
  readonly budget?: number;
  /** Is offered one tiling of each distinct kind. Making it costs time, so it is made on request. */
  onTiling?(tiling: () => Tiling): void;
}

/** No turn or flip leaves one of these looking the same. Those that fit in the most places come first. */
const LOPSIDED: readonly Piece[] = ["P", "L", "Y", "F", "N"];
const X = PIECES.indexOf("X");

/**
 * Counts the ways to finish an arrangement, without finding a tiling's mirror images where that can be helped:
 * the X is tried in one of each set of matching places, and a lopsided piece in one of each set of matching orientations.
 */
export function* countTilings(arrangement: Arrangement, options: CountOptions = {}): Search<Tally, Count> {
  const { budget = Number.POSITIVE_INFINITY, onTiling } = options;
  const puzzle = puzzleOf(arrangement);
  const { stock } = puzzle;
  const effort = newEffort();
  let [total, distinct, complete] = [0, 0, true];
  const tally = (): Tally => ({ total, distinct, attempts: effort.attempts });
  if (countingObstacle(puzzle)) return { ...tally(), complete };
  // On a large board, the search for one tiling has quicker ways to reach the first, or to show that there is none.
  const sample = isLarge(puzzle) ? yield* reporting(fill(puzzle, budget / 2, effort), tally) : undefined;
  if (sample?.kind === "none") return { ...tally(), complete };

  const packing = packingOf(puzzle, effort);
  const mirrors = symmetriesKeeping(arrangement).map((symmetry) => mirrorOf(symmetry, packing));
  const known = sample?.kind === "found" ? sample.tiling.map((placement) => packing.fitOf(placement)) : undefined;
  // The image that counts as distinct, so that the tilings next to it mostly do too.
  const guide =
    known && new Set(mirrors.map(({ image }) => known.map(image)).find((fits) => isFirstOfItsKind(fits, mirrors)));
  const lopsided = PIECES.indexOf(LOPSIDED.find((piece) => stock[piece] === 1) as Piece);
  const usesAll = stockSize(stock) === piecesToGo(packing);
  const xFirst = stock.X === 1 && usesAll && mirrors.length > 1;
  const starts = xFirst ? packing.fitsOf(X).filter((x) => mirrors.every(({ image }) => image(x) >= x)) : [undefined];

  for (const x of starts) {
    const unbroken = mirrors.filter(({ image }) => x === undefined || image(x) === x);
    const forbidden = setWhere(
      ({ kind }, index) => kind === lopsided && unbroken.some(({ turn }) => turnedOrientation(index, turn) < index),
    );
    const isPlain = unbroken.length === 1 || (usesAll && lopsided >= 0);
    const visit = (fitsOf: () => Fit[]): void => {
      const fits = isPlain && !onTiling ? [] : fitsOf();
      const standsForAll = isPlain || fits.some((fit) => KIND_OF[fit & 63] === lopsided);
      total += standsForAll ? mirrors.length : mirrors.length / unbroken.length;
      if (!standsForAll && !isFirstOfItsKind(fits, unbroken)) return;
      distinct++;
      onTiling?.(() => [...arrangement.placed, ...fits.map((fit) => packing.placementOf(fit))]);
    };
    if (x !== undefined) packing.place(x);
    complete &&= yield* reporting(explore(packing, { limit: budget, forbidden, guide, visit }, effort), tally);
    if (x !== undefined) packing.lift();
  }
  return { ...tally(), complete };
}

/** For each choice of different pieces that fills a board, written as its letters, the number of distinct ways. */
export function* waysBySet(rows: readonly string[]): Search<void, Map<string, number>> {
  const ways = new Map<string, number>();
  const counting = countTilings(
    { level: { title: "", rows, pieces: ONE_OF_EACH }, placed: [] },
    {
      onTiling(tiling) {
        const set = tiling()
          .map(({ piece }) => piece)
          .sort()
          .join("");
        ways.set(set, (ways.get(set) ?? 0) + 1);
      },
    },
  );
  yield* reporting(counting, () => undefined);
  return ways;
}

function symmetriesKeeping({ level, placed }: Arrangement): Symmetry[] {
  const all = symmetriesOf(level);
  const layouts = all.map((symmetry) => layoutOf(placed, symmetry));
  return all.filter((_, i) => layouts[i] === layouts[0]);
}

interface Mirror extends Symmetry {
  image(fit: Fit): Fit;
}

function mirrorOf(symmetry: Symmetry, packing: Packing): Mirror {
  if (symmetry.turn === 0) return { ...symmetry, image: (fit) => fit };
  const known = new Int32Array(packing.open.length * 64);
  const imageOf = (fit: Fit): Fit => {
    let anchor = packing.open.length;
    for (let i = 0; i < PIECE_AREA; i++) {
      anchor = Math.min(anchor, packing.squareOf(cellImage(packing.cellOf(packing.squareIn(fit, i)), symmetry)));
    }
    return 64 * anchor + turnedOrientation(fit & 63, symmetry.turn);
  };
  return { ...symmetry, image: (fit) => (known[fit] ||= imageOf(fit)) };
}

/** Whether no image of a tiling sorts before it. */
function isFirstOfItsKind(fits: readonly Fit[], mirrors: readonly Mirror[]): boolean {
  const least = Math.min(...fits);
  return mirrors.every(({ turn, image }) => {
    if (turn === 0) return true;
    const images = fits.map(image);
    const lead = Math.min(...images) - least;
    if (lead !== 0) return lead > 0;
    const [own, other] = [Int32Array.from(fits).sort(), Int32Array.from(images).sort()];
    const differing = own.findIndex((fit, i) => fit !== other[i]);
    return differing < 0 || own[differing] < other[differing];
  });
}

import { divisions, type Shape } from "../shapes";
import { addCopies, toWords } from "../suit-words";
import { type ScoredFan, totalOf } from "./count";
import { type Reading, readHand, type Win } from "./reading";
import type { Layout, ScoredSet } from "./sheet";

export type { FanId } from "./rule-book";
export type { ScoredFan, ScoredSet, Win };

export interface Score {
  /** Under Hong Kong rules these are faan, and stop at the limit. */
  readonly points: number;
  /** The points that count toward the minimum: all but those of the Chinese Official fan for flowers. */
  readonly handPoints: number;
  readonly fan: readonly ScoredFan[];
  /** How the hand was read. `setsOf` lays it out. */
  readonly layout: Layout;
}

/** How one set of rules counts. */
export interface Counting {
  /** The shapes that are complete hands. */
  readonly shapes: readonly Shape[];
  fanOf(reading: Reading): ScoredFan[];
  readonly limit?: number;
}

/** The score of the hand's best reading, whatever the minimum, or nothing if the hand is not complete. */
export function scoreWin(win: Win, { shapes, fanOf, limit = Infinity }: Counting): Score | undefined {
  const concealed = toWords(win.hand);
  addCopies(concealed, win.tile, 1);

  let best: Score | undefined;
  for (const division of divisions(concealed, win.melds.length)) {
    if (!shapes.includes(division.shape)) continue;
    const reading = readHand(win, concealed, division);
    const fan = fanOf(reading);
    const points = Math.min(totalOf(fan), limit);
    // Of two readings at the limit, the one with the greater pattern gives the hand its name.
    const isGrander = best && points === limit && fan[0].points > best.fan[0].points;
    if (best && points <= best.points && !isGrander) continue;
    // Flowers come last in the rule book.
    const last = fan[fan.length - 1];
    const flowers = last?.id === "flower-tiles" ? last.count : 0;
    best = { points, handPoints: points - flowers, fan, layout: { win, division, wait: reading.wait } };
  }
  return best;
}

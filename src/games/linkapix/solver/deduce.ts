import type { Grade } from "../../../core/grade";
import type { Search } from "../../../core/search";
import { DONE, PAUSED, type Spot } from "./loops";
import type { SearchGrid } from "./search-grid";

/** Which deductions to use (easy is A, medium adds B, hard adds C), and how hard to try. */
export interface Method {
  readonly grade: Grade;
  /** When to stop listing a clue's routes. A 30 in open space has billions. */
  readonly routes: number;
  readonly steps: number;
  /** C is tried on clues with at most this many routes. */
  readonly trials: number;
}

/** A few milliseconds' worth. */
export const WORK_BETWEEN_PAUSES = 500_000;

/** The cheapest way to a verdict. Where it stops, a guess costs less than longer lists or C. */
export const QUICK: Method = { grade: "medium", routes: 64, steps: 2000, trials: 0 };

/** From the simplest reasoning to the deepest. A puzzle's grade is that of the method that finishes it. */
export const METHODS: readonly Method[] = [
  { grade: "easy", routes: 8, steps: 50_000, trials: 0 },
  { grade: "medium", routes: 64, steps: 50_000, trials: 0 },
  { grade: "medium", routes: 1024, steps: 100_000, trials: 0 },
  { grade: "hard", routes: 1024, steps: 100_000, trials: 12 },
  { grade: "hard", routes: 1024, steps: 100_000, trials: 256 },
];

/** Takes one method as far as it goes on these clues. The result is false if one of them is left without a route. */
export function* deduce(grid: SearchGrid, clues: readonly Spot[], method: Method): Search<void, boolean> {
  grid.takeInHand(clues);
  grid.loops.beginDeducing(method.grade !== "easy", method.routes, method.steps, method.trials);
  for (;;) {
    const state = grid.loops.deduce(WORK_BETWEEN_PAUSES);
    if (state !== PAUSED) return state === DONE;
    yield;
  }
}

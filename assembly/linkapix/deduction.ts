import { Deducer, DONE } from "./deducer";
import { Spot } from "./grid";

/** Takes one method as far as it goes on the clues in hand, with pauses. */
export class Deduction {
  private reserves: bool = false;
  private maxRoutes: i32 = 0;
  private maxSteps: i32 = 0;
  private trials: i32 = 0;
  /** C goes round the clues until a round drops nothing. This one is next. */
  private cursor: i32 = 0;
  private goesAgain: bool = false;

  constructor(
    private readonly deducer: Deducer,
    private readonly clues: Spot[],
  ) {}

  /** C is tried on clues with at most `trials` routes. */
  begin(reserves: bool, maxRoutes: i32, maxSteps: i32, trials: i32): void {
    this.reserves = reserves;
    this.maxRoutes = maxRoutes;
    this.maxSteps = maxSteps;
    this.trials = trials;
    this.cursor = this.clues.length;
    this.goesAgain = trials > 0;
    for (let i = 0; i < this.clues.length; i++) this.deducer.agenda.add(this.clues[i]);
  }

  /** It has `FAILED` when a clue is left without a route. */
  next(until: f64): i32 {
    const clues = this.clues;
    while (true) {
      const state = this.deducer.settle(this.reserves, this.maxRoutes, this.maxSteps, until);
      if (state !== DONE) return state;
      if (this.cursor < clues.length) {
        if (this.deducer.dropStrandingRoutes(clues[this.cursor++], this.trials)) this.goesAgain = true;
        continue;
      }
      if (!this.goesAgain) return DONE;
      this.goesAgain = false;
      this.cursor = 0;
      this.deducer.grid.work += clues.length;
    }
  }
}

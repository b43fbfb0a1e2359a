import { zeros } from "./arrays";
import { Deducer, DONE, FAILED, PAUSED } from "./deducer";
import { Deduction } from "./deduction";
import { Grid, Spot } from "./grid";
import { randomBelow } from "./random";

/** Between guesses a long clue is looked at again and again, so each look must be short. */
const BRIEF_ROUTES = 16;
const BRIEF_STEPS = 300;
/** Effort is scaled up from that, by at most this much. */
const MAX_SCALE = 4096;

/** How many clues, in reading order from the first that is open, are compared for each guess. */
const CANDIDATES = 200;
/** A clue with too many routes to list counts as having this many. */
const MANY = 5000;
/** In contradictions, besides one for every four clues. Each restart doubles it. */
const FIRST_RESTART = 10;
/** Roughly what a step of listing comes to, with the upkeep of the longer list. */
const WORK_PER_STEP = 12;

class Guess {
  clue: Spot = 0;
  /** Whether the route is a random one of too many to list, and so cannot be crossed off. */
  isSampled: bool = false;
  mark: i32 = 0;
  causes: i32 = 0;
  /** Every clue before this index was joined when the guess was made. */
  firstOpen: i32 = 0;
}

/**
 * Finishes by trial what deduction leaves. After a contradiction it goes back to the latest guess that had a part
 * in it, so a dead end in one corner does not retry every choice made elsewhere.
 */
export class Guesser {
  private readonly grid: Grid;
  /** The first `depth` stand. Memory is never given back, so the rest are kept to be used again. */
  private readonly guesses: Guess[] = [];
  private depth: i32 = 0;
  /** The depths of the guesses that cannot all hold, latest first. */
  private readonly culprits: i32[] = [];
  private readonly involved: StaticArray<i32>;
  private stamp: i32 = 0;
  /** Clues that often fail are guessed first. */
  private readonly failures: StaticArray<i32>;
  private readonly samples: StaticArray<i32>;
  private firstOpen: i32 = 0;
  private conflicts: i32 = 0;
  private restartAt: i32 = 0;
  private workBefore: f64 = 0;
  /** What follows a restart, and whether it is under way. */
  private readonly deduction: Deduction;
  private isDeducing: bool = false;

  /** `clues` is the component in hand, which shares no cell with other open clues. */
  constructor(
    private readonly deducer: Deducer,
    private readonly clues: Spot[],
  ) {
    const area = deducer.grid.area;
    this.grid = deducer.grid;
    this.deduction = new Deduction(deducer, clues);
    this.involved = zeros<i32>(area);
    this.failures = zeros<i32>(area);
    this.samples = zeros<i32>(area);
  }

  /** Turns to a new component. Guesses about earlier ones are forgotten. */
  begin(): void {
    this.setDepth(0);
    this.grid.causes.length = 0;
    this.firstOpen = 0;
    this.conflicts = 0;
    this.workBefore = this.grid.work;
    this.isDeducing = false;
    this.deducer.stranded = 0;
    this.restartAt = FIRST_RESTART + (this.clues.length >> 2);
  }

  /** Goes on until the grid holds a solution (`DONE`) or none is left (`FAILED`). One may come up more than once. */
  next(until: f64): i32 {
    while (true) {
      if (this.isDeducing) {
        const deduced = this.deduction.next(until);
        if (deduced !== DONE) return deduced;
        this.isDeducing = false;
      }
      const state = this.deducer.settle(true, BRIEF_ROUTES, BRIEF_STEPS, until);
      if (state === PAUSED) return PAUSED;
      if (state === DONE) {
        const clue = this.choose();
        if (clue === 0) return DONE;
        this.guess(clue);
        continue;
      }
      this.findCulprits(this.deducer.stranded);
      if (!this.retreat()) return FAILED;
      if (++this.conflicts > this.restartAt) this.restart();
    }
  }

  /** Steps away from the solution on the grid. False if no guess led to it, so that there is no other. */
  reject(): bool {
    this.culprits.length = 0;
    for (let depth = this.depth - 1; depth >= 0; depth--) this.culprits.push(depth);
    return this.retreat();
  }

  /** The open clue with the fewest routes for its failures, or 0. */
  private choose(): Spot {
    const clues = this.clues;
    while (this.firstOpen < clues.length && !this.grid.isOpen(clues[this.firstOpen])) this.firstOpen++;
    let best = this.deducer.stranded;
    let least = this.costOf(best);
    for (let i = this.firstOpen; i < min(clues.length, this.firstOpen + CANDIDATES); i++) {
      const cost = this.costOf(clues[i]);
      if (cost >= least) continue;
      best = clues[i];
      least = cost;
    }
    this.grid.work += CANDIDATES;
    return this.grid.isOpen(best) ? best : 0;
  }

  private costOf(clue: Spot): f64 {
    if (!this.grid.isOpen(clue)) return f64.POSITIVE_INFINITY;
    return <f64>(this.grid.count[clue] < 0 ? MANY : this.grid.count[clue]) / (1 + this.failures[clue]);
  }

  private guess(clue: Spot): void {
    const grid = this.grid;
    const deducer = this.deducer;
    const isSampled = grid.count[clue] < 0;
    if (isSampled) {
      // The more often the clue comes up, the more is spent on listing its routes before one is taken at random.
      const scale = min(MAX_SCALE, 4 * ++this.samples[clue]);
      if (deducer.countRoutes(clue, BRIEF_ROUTES * scale, BRIEF_STEPS * scale) >= 0) {
        deducer.agenda.add(clue);
        return;
      }
      if (deducer.finder.find(clue, 1, BRIEF_STEPS * scale, randomBelow(1 << 30)) === 0) return;
    }
    if (this.depth === this.guesses.length) this.guesses.push(new Guess());
    const guess = this.guesses[this.depth];
    guess.clue = clue;
    guess.isSampled = isSampled;
    guess.mark = grid.mark();
    guess.causes = grid.causes.length;
    guess.firstOpen = this.firstOpen;
    this.setDepth(this.depth + 1);
    if (isSampled) grid.keepRoutes(clue, 1);
    deducer.draw(clue);
  }

  /** Backjumping: follows the causes back from a clue with no route, to the guesses among them. */
  private findCulprits(stranded: Spot): void {
    const causes = this.grid.causes;
    const involved = this.involved;
    const stamp = ++this.stamp;
    this.culprits.length = 0;
    involved[stranded] = stamp;
    this.failures[stranded]++;
    let i = causes.length - 2;
    for (let depth = this.depth - 1; depth >= 0; depth--) {
      const guess = this.guesses[depth];
      for (; i >= guess.causes; i -= 2) if (involved[causes[i]] === stamp) involved[causes[i + 1]] = stamp;
      if (involved[guess.clue] !== stamp) continue;
      // The guess fixed the whole line, whatever had narrowed it before.
      involved[guess.clue] = 0;
      this.culprits.push(depth);
    }
    this.grid.work += (causes.length >> 1) + this.depth;
  }

  /** Takes back the latest of the culprits, which cannot hold together with the others. */
  private retreat(): bool {
    const grid = this.grid;
    const culprits = this.culprits;
    if (culprits.length === 0) return false;
    const latest = this.guesses[culprits[0]];
    const clue = latest.clue;
    this.failures[clue]++;
    this.takeBack(culprits[0]);
    if (latest.isSampled) return true;

    grid.swapRoutes(clue, 0, grid.count[clue] - 1);
    grid.write(grid.count, clue, grid.count[clue] - 1);
    for (let i = 1; i < culprits.length; i++) grid.blame(clue, this.guesses[culprits[i]].clue);
    this.deducer.agenda.add(clue);
    return true;
  }

  /** Escapes from an unlucky early guess. Before guessing again, it spends on deduction about what it has so far. */
  private restart(): void {
    const grid = this.grid;
    if (this.depth > 0) this.takeBack(0);
    this.restartAt *= 2;
    let unlisted = 0;
    for (let i = 0; i < this.clues.length; i++) {
      if (grid.isOpen(this.clues[i]) && grid.count[this.clues[i]] < 0) unlisted++;
    }
    const share = (grid.work - this.workBefore) / (WORK_PER_STEP * BRIEF_STEPS * (unlisted + 1));
    const scale = min(MAX_SCALE, <i32>ceil(share));
    this.deduction.begin(true, BRIEF_ROUTES * scale, BRIEF_STEPS * scale, 4 * scale);
    this.isDeducing = true;
  }

  private takeBack(depth: i32): void {
    const guess = this.guesses[depth];
    this.setDepth(depth);
    this.grid.causes.length = guess.causes;
    this.firstOpen = guess.firstOpen;
    this.deducer.agenda.clear();
    this.grid.undo(guess.mark);
  }

  private setDepth(depth: i32): void {
    this.depth = depth;
    this.grid.latestCauses = depth > 0 ? this.guesses[depth - 1].causes : -1;
  }
}

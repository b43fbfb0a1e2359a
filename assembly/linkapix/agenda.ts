import { zeros } from "./arrays";
import { Grid, LENGTHS, Spot } from "./grid";

/** What `next` holds for a clue that is not due, and for the last of its cost. */
const NOT_DUE = 0;
const LAST = -1;

/**
 * The clues that are due another look, cheapest first: those with a list of routes, then the rest by length.
 * By the time a long clue's turn comes, short lines have taken most of its room. Each cost has a linked stack.
 */
export class Agenda {
  private readonly newest: StaticArray<Spot> = zeros<Spot>(LENGTHS).fill(LAST);
  private readonly next: StaticArray<Spot>;
  /** A bit for each cost at which a clue is due. */
  private costs: i32 = 0;

  constructor(private readonly grid: Grid) {
    this.next = zeros<Spot>(grid.area);
  }

  add(clue: Spot): void {
    if (this.next[clue] !== NOT_DUE || !this.grid.isOpen(clue)) return;
    const cost = this.grid.count[clue] >= 0 ? 0 : this.grid.lengthOf(clue);
    this.next[clue] = this.newest[cost];
    this.newest[cost] = clue;
    this.costs |= 1 << cost;
  }

  /** Adds every clue that might route through the spot, but for the one that has just taken it. */
  addWatchers(spot: Spot, taker: Spot): void {
    const watches = this.grid.watches;
    let looks = 0;
    for (let node = this.grid.firstWatch[spot]; node !== 0; node = watches[node + 1], looks++) {
      if (watches[node] !== taker) this.add(watches[node]);
    }
    this.grid.work += looks;
  }

  /** 0 if none is due. */
  take(): Spot {
    if (this.costs === 0) return 0;
    const cost = ctz(this.costs);
    const clue = this.newest[cost];
    this.newest[cost] = this.next[clue];
    this.next[clue] = NOT_DUE;
    if (this.newest[cost] === LAST) this.costs ^= 1 << cost;
    return clue;
  }

  clear(): void {
    while (this.costs !== 0) this.take();
  }
}

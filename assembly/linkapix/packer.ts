import { zeros } from "./arrays";
import { Deducer } from "./deducer";
import { FREE, Grid, LENGTHS, Spot, WALL } from "./grid";
import { randomBelow } from "./random";
import { Router } from "./router";

/** The toll on a cell that a line holds, and what each quarrel over the cell adds to it. */
const TAKEN = 40;
const QUARREL = 20;
/** A free cell keeps one part in this many of its quarrels' toll, so that lines with a choice leave it to those without. */
const FREE_PARTS = 4;
/** A cell forgets one part in this many of its quarrels whenever it comes free. */
const FORGETTING = 64;
/** Tolls vary by chance up to this, which breaks cycles. */
const NOISE = 8;
/** A clue that has been routed this often is worth a list, since the router may keep missing the one route that fits. */
const FIRST_LISTING = 8;
const MOST_LISTED = 2048;
const STEPS_PER_ROUTE = 20;

const NO_ROUTE = -1;

/**
 * Finds a solution where routes are too many to try in order, by rip-up and reroute as on a circuit board. Each clue
 * takes its cheapest route and ousts the lines in its way, and cells that are quarrelled over grow dear. It cannot
 * show that there is no solution: it would go on for ever.
 */
export class Packer {
  /** The clue that the line through each spot starts from, or 0; and the line's next spot, or 0 at its end. */
  readonly startOf: StaticArray<u16>;
  readonly after: StaticArray<u16>;

  private readonly deducer: Deducer;
  private readonly router: Router;
  private readonly tolls: StaticArray<i32>;
  private readonly quarrels: StaticArray<i32>;
  private readonly tries: StaticArray<i32>;
  /** The clues that wait for a line, as a ring from `head` to `tail`. None is in it twice. */
  private readonly waiting: StaticArray<u16>;
  private readonly isWaiting: StaticArray<bool>;
  private head: i32 = 0;
  private tail: i32 = 0;

  /** The grid is its own, with B applied. `clues` is the component in hand. */
  constructor(
    readonly grid: Grid,
    private readonly clues: Spot[],
  ) {
    const deducer = new Deducer(grid);
    const tolls = zeros<i32>(grid.area);
    this.deducer = deducer;
    this.tolls = tolls;
    this.router = new Router(grid, deducer.finder, tolls);
    this.startOf = zeros<u16>(grid.area);
    this.after = zeros<u16>(grid.area);
    this.quarrels = zeros<i32>(grid.area);
    this.tries = zeros<i32>(grid.area);
    this.waiting = zeros<u16>(grid.area);
    this.isWaiting = zeros<bool>(grid.area);
  }

  /** Turns to a new component, whose clues go first if they have few routes, and then if they are short. */
  begin(): void {
    const grid = this.grid;
    this.head = this.tail;
    for (let choices = 2; choices < 2 * MOST_LISTED; choices *= 2) {
      for (let i = 0; i < this.clues.length; i++) {
        const count = grid.count[this.clues[i]];
        if (count >= 0 && count <= choices) this.wait(this.clues[i]);
      }
    }
    for (let length = 2; length < LENGTHS; length++) {
      for (let i = 0; i < this.clues.length; i++) if (grid.lengthOf(this.clues[i]) === length) this.wait(this.clues[i]);
    }
  }

  /** Whether lines now join all the clues and share no cell. If not, the grid's work has passed `until`. */
  pack(until: f64): bool {
    while (this.head !== this.tail && this.grid.work <= until) {
      const clue = <Spot>this.waiting[this.head];
      this.head = (this.head + 1) % this.grid.area;
      this.isWaiting[clue] = false;
      if (this.startOf[clue] !== 0) continue;
      const start = this.cheapRoute(clue);
      if (start === NO_ROUTE) this.wait(clue);
      else this.lay(clue, start);
    }
    return this.head === this.tail;
  }

  /** Whether one of the packed lines could go another way with the rest left as they are: a second solution. */
  hasSlack(): bool {
    const clues = this.clues;
    for (let i = 0; i < clues.length; i++) this.paint(clues[i], WALL);
    for (let i = 0; i < clues.length; i++) {
      if (this.startOf[clues[i]] !== clues[i]) continue;
      this.paint(clues[i], FREE);
      const count = this.deducer.finder.find(clues[i], 2, MOST_LISTED, 0);
      this.paint(clues[i], WALL);
      if (count > 1) return true;
    }
    return false;
  }

  private paint(clue: Spot, owner: i32): void {
    for (let spot = clue; spot !== 0; spot = this.after[spot]) this.grid.owner[spot] = owner;
  }

  private wait(clue: Spot): void {
    if (this.isWaiting[clue]) return;
    this.isWaiting[clue] = true;
    this.waiting[this.tail] = <u16>clue;
    this.tail = (this.tail + 1) % this.grid.area;
  }

  /** `start` is where its route lies in the grid's list. */
  private lay(clue: Spot, start: i32): void {
    const routes = this.grid.routes;
    const end = start + this.grid.lengthOf(clue);
    for (let i = start; i < end; i++) if (this.startOf[routes[i]] !== 0) this.quarrels[routes[i]] += QUARREL;
    for (let i = start; i < end; i++) if (this.startOf[routes[i]] !== 0) this.oust(this.startOf[routes[i]]);
    for (let i = start; i < end; i++) {
      this.after[routes[i]] = i + 1 < end ? routes[i + 1] : 0;
      this.assign(routes[i], clue, TAKEN + this.quarrels[routes[i]]);
    }
  }

  private oust(clue: Spot): void {
    let partner = clue;
    for (let spot = clue; spot !== 0; spot = this.after[spot]) {
      this.quarrels[spot] -= this.quarrels[spot] / FORGETTING;
      this.assign(spot, 0, this.quarrels[spot] / FREE_PARTS);
      partner = spot;
    }
    const isClueFirst = randomBelow(2) === 0;
    this.wait(isClueFirst ? clue : partner);
    this.wait(isClueFirst ? partner : clue);
  }

  private assign(spot: Spot, start: Spot, toll: i32): void {
    this.startOf[spot] = <u16>start;
    this.tolls[spot] = toll + randomBelow(NOISE);
    this.grid.work += 10;
  }

  /** Where it lies in the grid's list, or `NO_ROUTE`. */
  private cheapRoute(clue: Spot): i32 {
    const grid = this.grid;
    const tries = ++this.tries[clue];
    if (grid.count[clue] < 0 && tries >= FIRST_LISTING && popcnt(tries) === 1) {
      const routes = min(MOST_LISTED, 16 * tries);
      this.deducer.countRoutes(clue, routes, STEPS_PER_ROUTE * routes);
    }
    if (grid.count[clue] >= 0) return this.cheapestListed(clue);
    if (this.router.findCheapRoute(clue)) return grid.top;
    return this.deducer.finder.find(clue, 1, MOST_LISTED, randomBelow(1 << 30)) > 0 ? grid.top : NO_ROUTE;
  }

  private cheapestListed(clue: Spot): i32 {
    const grid = this.grid;
    const routes = grid.routes;
    const tolls = this.tolls;
    const length = grid.lengthOf(clue);
    let best = NO_ROUTE;
    let least = i32.MAX_VALUE;
    for (let route = 0, start = grid.first[clue]; route < grid.count[clue]; route++, start += length) {
      let price = 0;
      for (let i = 1; i < length; i++) price += tolls[routes[start + i]];
      if (price >= least) continue;
      best = start;
      least = price;
    }
    grid.work += (1 + grid.count[clue]) * length;
    return best;
  }
}

import { doubled, zeros } from "./arrays";

/** A cell as one number: its place in reading order, on a grid with a wall around it. A clue is known by its spot. */
export type Spot = i32;

export const FREE = 0;
/** The owner of the border, and of any cell that was painted before the reasoning began. */
export const WALL = -1;

/** In place of a count: the clue's routes were not looked for yet, or were too many to list. */
export const UNSEEN = -2;
export const UNLISTED = -1;

/** A clue's kind is its length, plus this for each colour before its own, so it is equal for two clues that match. */
export const LENGTHS = 32;

/**
 * All that is known about a position, in flat arrays indexed by spot.
 * Changes go through `write`, which keeps the old value, so `undo` costs only what was changed.
 */
export class Grid {
  /** Up, right, down, left. */
  readonly steps: StaticArray<i32>;
  /** The kind of the clue in each spot, or 0. */
  kind: StaticArray<i32>;
  /** `FREE`, `WALL`, the clue that has reserved the spot, or minus the clue whose line is drawn through it. */
  owner: StaticArray<i32>;
  /** How many routes a clue has left. They lie end to end in `routes`, from `first`, each starting at the clue. */
  count: StaticArray<i32>;
  first: StaticArray<i32>;
  routes: StaticArray<u16> = zeros<u16>(1 << 12);
  /** Where the unused part of `routes` begins. */
  top: i32 = 0;
  /** A linked list for each spot, of the clues that might route through it. A node is `clue, next node, spot`. */
  readonly firstWatch: StaticArray<i32>;
  watches: StaticArray<i32> = zeros<i32>(1 << 12);
  /** Cells looked at so far: the measure of every budget. */
  work: f64 = 0;
  /** Pairs in order of time: a clue that lost routes, and the clue that it lost them to. */
  readonly causes: Spot[] = [];
  /** Where the causes since the latest guess begin. With no guess it is -1, and none are noted. */
  latestCauses: i32 = -1;

  private watchTop: i32 = 3;
  /** Pairs of an address and what it held. With no mark there is nothing to come back to, and none are kept. */
  private readonly trail: i32[] = [];
  /** For each mark: the trail's length, `top` and `watchTop`. */
  private readonly marks: i32[] = [];

  constructor(
    readonly stride: i32,
    readonly area: i32,
  ) {
    this.steps = [-stride, 1, stride, -1];
    this.kind = zeros<i32>(area);
    this.owner = zeros<i32>(area).fill(WALL);
    this.count = zeros<i32>(area).fill(UNSEEN);
    this.first = zeros<i32>(area);
    this.firstWatch = zeros<i32>(area);
    for (let row = stride; row < area - stride; row += stride) this.owner.fill(FREE, row + 1, row + stride - 1);
  }

  lengthOf(clue: Spot): i32 {
    return this.kind[clue] & (LENGTHS - 1);
  }

  isOpen(clue: Spot): bool {
    return this.owner[clue] >= FREE;
  }

  /** The same position and lists of routes, for another search. Nothing in it is watched. */
  copy(): Grid {
    const copy = new Grid(this.stride, this.area);
    copy.kind = this.kind;
    copy.owner = this.owner.slice<StaticArray<i32>>();
    copy.count = this.count.slice<StaticArray<i32>>();
    copy.first = this.first.slice<StaticArray<i32>>();
    copy.routes = this.routes.slice<StaticArray<u16>>();
    copy.top = this.top;
    return copy;
  }

  /** The bytes in use in the parts that grow. */
  bytes(): i32 {
    return 2 * this.top + 4 * (this.watchTop + this.trail.length + this.causes.length);
  }

  /** Notes that the clue has lost routes to another. */
  blame(clue: Spot, by: Spot): void {
    if (this.latestCauses < 0) return;
    const causes = this.causes;
    const last = causes.length - 2;
    if (last >= this.latestCauses && causes[last] === clue && causes[last + 1] === by) return;
    causes.push(clue);
    causes.push(by);
  }

  write(array: StaticArray<i32>, spot: Spot, value: i32): void {
    if (this.marks.length > 0) {
      this.trail.push(changetype<i32>(array) + 4 * spot);
      this.trail.push(array[spot]);
    }
    array[spot] = value;
  }

  /** Writes a route as the one of this index past `top`. */
  storeRoute(index: i32, route: StaticArray<u16>, length: i32): void {
    const start = this.top + index * length;
    if (start + length > this.routes.length) this.routes = doubled(this.routes);
    const routes = this.routes;
    for (let i = 0; i < length; i++) routes[start + i] = route[i];
  }

  /** Makes the routes just written at `top` the clue's list. */
  keepRoutes(clue: Spot, count: i32): void {
    this.write(this.first, clue, this.top);
    this.write(this.count, clue, count);
    this.top += count * this.lengthOf(clue);
  }

  /** Within a clue's list the order is free, so a route is dropped by moving it past the end. */
  swapRoutes(clue: Spot, a: i32, b: i32): void {
    const routes = this.routes;
    const length = this.lengthOf(clue);
    for (let i = this.first[clue] + a * length, j = i + (b - a) * length, left = length; left > 0; left--) {
      const spot = routes[i];
      routes[i++] = routes[j];
      routes[j++] = spot;
    }
  }

  watch(spot: Spot, clue: Spot): void {
    const node = this.watchTop;
    if (node + 3 > this.watches.length) this.watches = doubled(this.watches);
    this.watches[node] = clue;
    this.watches[node + 1] = this.firstWatch[spot];
    this.watches[node + 2] = spot;
    this.firstWatch[spot] = node;
    this.watchTop += 3;
  }

  /** A state to come back to, once. */
  mark(): i32 {
    this.marks.push(this.trail.length);
    this.marks.push(this.top);
    return this.marks.push(this.watchTop) - 3;
  }

  undo(mark: i32): void {
    const trail = this.trail;
    for (let i = trail.length - 2; i >= this.marks[mark]; i -= 2) store<i32>(trail[i], trail[i + 1]);
    trail.length = this.marks[mark];
    this.top = this.marks[mark + 1];
    for (; this.watchTop > this.marks[mark + 2]; this.watchTop -= 3) {
      this.firstWatch[this.watches[this.watchTop - 1]] = this.watches[this.watchTop - 2];
    }
    this.marks.length = mark;
  }
}

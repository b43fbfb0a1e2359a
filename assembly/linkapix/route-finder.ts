import { zeros } from "./arrays";
import { FREE, Grid, LENGTHS, Spot, UNLISTED, WALL } from "./grid";

const FAR: u8 = 255;

/**
 * Lists a clue's routes. Two floods, out from the clue and back from its possible partners, find the cells that a
 * route could use and how far each is from an end. The walk then never takes a step that it could not finish from.
 */
export class RouteFinder {
  /** The last clue's region is the first `regionSize` of these. Every route lies within it. */
  readonly region: StaticArray<u16>;
  regionSize: i32 = 0;
  /** Steps to the nearest partner, from `flood` until `drain`. Otherwise, and outside the region, it is `FAR`. */
  readonly toEnd: StaticArray<u8>;

  private readonly flooded: StaticArray<u16>;
  private floodedSize: i32 = 0;
  private readonly fromStart: StaticArray<u8>;
  // The walk's stack. `partner` is the clue, if any, whose reserved cells the route has used and must end at.
  private readonly path: StaticArray<u16> = zeros<u16>(LENGTHS);
  private readonly untried: StaticArray<i32> = zeros<i32>(LENGTHS);
  private readonly partner: StaticArray<Spot> = zeros<Spot>(LENGTHS);
  private readonly hiddenToEnd: StaticArray<u8> = zeros<u8>(LENGTHS);
  private isComplete: bool = false;

  constructor(private readonly grid: Grid) {
    this.region = zeros<u16>(grid.area);
    this.flooded = zeros<u16>(grid.area);
    this.fromStart = zeros<u8>(grid.area).fill(FAR);
    this.toEnd = zeros<u8>(grid.area).fill(FAR);
  }

  /** Writes all the clue's routes at the grid's `top`, and gives their number, or `UNLISTED` if a limit is reached. */
  list(clue: Spot, maxRoutes: i32, maxSteps: i32): i32 {
    const found = this.find(clue, maxRoutes, maxSteps, 0);
    return this.isComplete ? found : UNLISTED;
  }

  /** Writes some routes at the grid's `top` and says how many. The bits of `spin` set the way that each step tries first. */
  find(clue: Spot, maxRoutes: i32, maxSteps: i32, spin: i32): i32 {
    const length = this.grid.lengthOf(clue);
    this.flood(clue);
    this.isComplete = true;
    const found = this.regionSize < length - 1 ? 0 : this.walk(clue, length, maxRoutes, maxSteps, spin);
    this.drain();
    return found;
  }

  flood(clue: Spot): void {
    this.floodOut(clue, this.grid.lengthOf(clue));
    this.floodBack(clue, this.grid.lengthOf(clue));
  }

  drain(): void {
    for (let i = 0; i < this.floodedSize; i++) {
      const spot = this.flooded[i];
      this.fromStart[spot] = FAR;
      this.toEnd[spot] = FAR;
    }
    this.grid.work += 4 * (this.floodedSize + this.regionSize);
  }

  /** Leaves the partners that are within reach in `region`. */
  private floodOut(clue: Spot, length: i32): void {
    const grid = this.grid;
    const flooded = this.flooded;
    const fromStart = this.fromStart;
    const kind = grid.kind;
    const owner = grid.owner;
    const partner = owner[clue];
    if (partner !== FREE) grid.blame(clue, partner);
    let size = 1;
    this.regionSize = 0;
    flooded[0] = <u16>clue;
    fromStart[clue] = 0;
    for (let head = 0; head < size; head++) {
      const spot = <Spot>flooded[head];
      const distance = <i32>fromStart[spot] + 1;
      if (distance === length) break;
      if (head > 0 && kind[spot] !== 0) continue;
      for (let turn = 0; turn < 4; turn++) {
        const next = spot + grid.steps[turn];
        const holder = owner[next];
        if (holder === WALL || fromStart[next] !== FAR) continue;
        const isEnd = kind[next] !== 0;
        if (isEnd) {
          if (kind[next] !== kind[clue] || ((length - distance) & 1) === 0) continue;
          if (partner !== FREE && next !== partner) continue;
        }
        if (holder !== FREE && holder !== clue) {
          grid.blame(clue, abs(holder));
          if (isEnd || holder < FREE || kind[holder] !== kind[clue]) continue;
        }
        fromStart[next] = <u8>distance;
        flooded[size++] = <u16>next;
        if (isEnd) this.region[this.regionSize++] = <u16>next;
      }
    }
    this.floodedSize = size;
  }

  private floodBack(clue: Spot, length: i32): void {
    const region = this.region;
    const toEnd = this.toEnd;
    let size = this.regionSize;
    for (let i = 0; i < size; i++) toEnd[region[i]] = 0;
    for (let head = 0; head < size; head++) {
      const spot = <Spot>region[head];
      const distance = <i32>toEnd[spot] + 1;
      for (let turn = 0; turn < 4; turn++) {
        const next = spot + this.grid.steps[turn];
        if (next === clue || toEnd[next] !== FAR || distance + this.fromStart[next] >= length) continue;
        toEnd[next] = <u8>distance;
        region[size++] = <u16>next;
      }
    }
    this.regionSize = size;
  }

  private walk(clue: Spot, length: i32, maxRoutes: i32, maxSteps: i32, spin: i32): i32 {
    const grid = this.grid;
    const stride = grid.stride;
    const path = this.path;
    const toEnd = this.toEnd;
    let found = 0;
    let taken = 0;
    let depth = 0;
    let turns = turnsFrom(toEnd, clue, stride, length - 2, spin & 3);
    path[0] = <u16>clue;
    this.partner[0] = FREE;
    while (found < maxRoutes && taken <= maxSteps) {
      if (turns === 0) {
        if (depth === 0) break;
        toEnd[path[depth]] = this.hiddenToEnd[depth];
        turns = this.untried[--depth];
        continue;
      }
      const next = grid.steps[(ctz(turns) + (spin >> depth)) & 3] + path[depth];
      turns &= turns - 1;
      const left = length - 2 - depth;
      const bound = this.partner[depth];
      if (toEnd[next] === 0) {
        if (left > 0 || (bound !== FREE && bound !== next)) continue;
        path[depth + 1] = <u16>next;
        grid.storeRoute(found++, path, length);
        continue;
      }
      const holder = grid.owner[next] === clue ? FREE : grid.owner[next];
      if (holder !== FREE && bound !== FREE && holder !== bound) continue;
      taken++;
      this.untried[depth++] = turns;
      path[depth] = <u16>next;
      this.partner[depth] = holder | bound;
      // A cell on the path looks out of reach, which keeps the route off itself.
      this.hiddenToEnd[depth] = toEnd[next];
      toEnd[next] = FAR;
      turns = inline.always(turnsFrom(toEnd, next, stride, left - 1, (spin >> depth) & 3));
    }
    this.isComplete = found < maxRoutes && taken <= maxSteps;
    grid.work += 4 * taken + found * length;
    return found;
  }
}

/** A bit for each step from a spot that leaves an end within reach, with that of `firstTurn` lowest. It takes no branch. */
function turnsFrom(toEnd: StaticArray<u8>, spot: Spot, stride: i32, left: i32, firstTurn: i32): i32 {
  const tooFar =
    ((left - toEnd[spot - stride]) >>> 31) |
    (((left - toEnd[spot + 1]) >>> 31) << 1) |
    (((left - toEnd[spot + stride]) >>> 31) << 2) |
    (((left - toEnd[spot - 1]) >>> 31) << 3);
  return ~((tooFar | (tooFar << 4)) >> firstTurn) & 15;
}

import { Agenda } from "./agenda";
import { zeros } from "./arrays";
import { FREE, Grid, LENGTHS, Spot, UNLISTED, UNSEEN } from "./grid";
import { RouteFinder } from "./route-finder";

/** Every route of the clue uses all of the first so many spots of `noted`, or at least one of them. */
declare function needsAll(clue: Spot, size: i32): void;
declare function needsOne(clue: Spot, size: i32): void;

/** How a stretch of work ends. Once the grid's work passes the `until` that it was given, it is `PAUSED`. */
export const FAILED = 0;
export const DONE = 1;
export const PAUSED = 2;

/** The three deductions, on a grid. None of them ever rules out a solution. */
export class Deducer {
  readonly agenda: Agenda;
  readonly finder: RouteFinder;
  /** The clue that `settle` last found without a route. */
  stranded: Spot = 0;
  /** Whether to tell what B and C find, so that it can be told to a player. */
  explains: bool = false;
  readonly noted: StaticArray<u16> = zeros<u16>(LENGTHS);
  /** For each clue that a line was drawn from, how many had been drawn by then. */
  readonly turns: StaticArray<i32>;

  private turn: i32 = 0;
  /** A spot is in the set being built when it holds the current `stamp`, so a new set needs no clearing. */
  private readonly stamped: StaticArray<i32>;
  private readonly tested: StaticArray<i32>;
  private stamp: i32 = 0;

  constructor(readonly grid: Grid) {
    this.agenda = new Agenda(grid);
    this.finder = new RouteFinder(grid);
    this.turns = zeros<i32>(grid.area);
    this.stamped = zeros<i32>(grid.area);
    this.tested = zeros<i32>(grid.area);
  }

  /** Applies A, and perhaps B, to the agenda. It has `FAILED` when a clue is left without a route. */
  settle(reserves: bool, maxRoutes: i32, maxSteps: i32, until: f64): i32 {
    while (this.grid.work <= until) {
      const clue = this.agenda.take();
      if (clue === 0) return DONE;
      if (!this.grid.isOpen(clue)) continue;
      const count = this.countRoutes(clue, maxRoutes, maxSteps);
      if (count === 0) {
        this.stranded = clue;
        return FAILED;
      }
      if (count === 1) this.draw(clue);
      else if (reserves) this.reserve(clue);
    }
    return PAUSED;
  }

  /** Brings the clue's routes up to date with the grid, and gives their number or `UNLISTED`. */
  countRoutes(clue: Spot, maxRoutes: i32, maxSteps: i32): i32 {
    if (this.grid.count[clue] >= 0) this.dropBlockedRoutes(clue);
    else this.listRoutes(clue, maxRoutes, maxSteps);
    return this.grid.count[clue];
  }

  /** A: paints the clue's first route. */
  draw(clue: Spot): void {
    const grid = this.grid;
    const start = grid.first[clue];
    const end = start + grid.lengthOf(clue);
    for (let i = start; i < end; i++) grid.write(grid.owner, grid.routes[i], -clue);
    for (let i = start; i < end; i++) this.agenda.addWatchers(grid.routes[i], clue);
    this.turns[clue] = ++this.turn;
  }

  /** B: closes to others the cells that all of the clue's routes use, its partner's included. Says if there were any. */
  reserve(clue: Spot): bool {
    const grid = this.grid;
    if (grid.count[clue] <= 0) return false;
    const common = this.noted;
    const length = grid.lengthOf(clue);
    const start = grid.first[clue];
    let size = 0;
    for (let i = start + 1; i < start + length; i++) {
      if (grid.owner[grid.routes[i]] === FREE) common[size++] = grid.routes[i];
    }
    for (let route = grid.count[clue] - 1; route > 0 && size > 0; route--) {
      const stamp = this.stampRoute(start + route * length, length);
      let kept = 0;
      for (let i = 0; i < size; i++) if (this.stamped[common[i]] === stamp) common[kept++] = common[i];
      size = kept;
    }
    for (let i = 0; i < size; i++) {
      grid.write(grid.owner, common[i], clue);
      this.agenda.addWatchers(common[i], clue);
    }
    if (this.explains) needsAll(clue, size);
    return size > 0;
  }

  /** C: drops the clue's routes that would leave another clue with none, if it has few enough. Says if there were any. */
  dropStrandingRoutes(clue: Spot, maxRoutes: i32): bool {
    const grid = this.grid;
    const before = grid.count[clue];
    if (!grid.isOpen(clue) || before < 2 || before > maxRoutes) return false;
    const length = grid.lengthOf(clue);
    let count = before;
    for (let route = before - 1; route >= 0; route--) {
      const start = grid.first[clue] + route * length;
      const victim = this.strandedBy(start, length);
      if (victim === 0) continue;
      grid.blame(clue, victim);
      if (this.explains) needsOne(victim, this.noteCut(victim, start, length));
      grid.swapRoutes(clue, route, --count);
    }
    if (count === before) return false;
    grid.write(grid.count, clue, count);
    this.agenda.add(clue);
    return true;
  }

  private listRoutes(clue: Spot, maxRoutes: i32, maxSteps: i32): void {
    const grid = this.grid;
    const finder = this.finder;
    const count = finder.list(clue, maxRoutes, maxSteps);
    // Regions only shrink, so the first one serves for good. A clue with one route is about to be drawn.
    if (grid.count[clue] === UNSEEN && (count > 1 || count === UNLISTED)) {
      grid.watch(clue, clue);
      for (let i = 0; i < finder.regionSize; i++) grid.watch(finder.region[i], clue);
    }
    if (count !== UNLISTED) grid.keepRoutes(clue, count);
    else if (grid.count[clue] === UNSEEN) grid.write(grid.count, clue, UNLISTED);
  }

  private dropBlockedRoutes(clue: Spot): void {
    const grid = this.grid;
    const routes = grid.routes;
    const owner = grid.owner;
    const length = grid.lengthOf(clue);
    let count = grid.count[clue];
    grid.work += count * length;
    for (let route = count - 1; route >= 0; route--) {
      const start = grid.first[clue] + route * length;
      const partner = <Spot>routes[start + length - 1];
      for (let i = start; i < start + length; i++) {
        const holder = owner[routes[i]];
        if (holder === FREE || holder === clue || holder === partner) continue;
        grid.blame(clue, abs(holder));
        grid.swapRoutes(clue, route, --count);
        break;
      }
    }
    if (count < grid.count[clue]) grid.write(grid.count, clue, count);
  }

  /** A clue all of whose routes cross this one, or 0. */
  private strandedBy(start: i32, length: i32): Spot {
    const grid = this.grid;
    const tested = this.tested;
    const stamp = this.stampRoute(start, length);
    tested[grid.routes[start]] = stamp;
    tested[grid.routes[start + length - 1]] = stamp;
    for (let i = start; i < start + length; i++) {
      for (let node = grid.firstWatch[grid.routes[i]]; node !== 0; node = grid.watches[node + 1]) {
        const other = grid.watches[node];
        grid.work++;
        if (tested[other] === stamp) continue;
        tested[other] = stamp;
        if (grid.isOpen(other) && grid.count[other] > 0 && !this.hasUnstampedRoute(other)) return other;
      }
    }
    return 0;
  }

  /** Of the route that has just been found to strand a clue, notes a few spots that strand it without the others. */
  private noteCut(victim: Spot, start: i32, length: i32): i32 {
    let size = 0;
    for (let i = start; i < start + length; i++) {
      const spot = this.grid.routes[i];
      this.stamped[spot] = 0;
      if (!this.hasUnstampedRoute(victim)) continue;
      this.stamped[spot] = this.stamp;
      this.noted[size++] = spot;
    }
    return size;
  }

  private hasUnstampedRoute(clue: Spot): bool {
    const grid = this.grid;
    const length = grid.lengthOf(clue);
    for (let route = 0, start = grid.first[clue]; route < grid.count[clue]; route++, start += length) {
      let i = 0;
      while (i < length && this.stamped[grid.routes[start + i]] !== this.stamp) i++;
      grid.work += i + 1;
      if (i === length) return true;
    }
    return false;
  }

  private stampRoute(start: i32, length: i32): i32 {
    const stamp = ++this.stamp;
    for (let i = start; i < start + length; i++) this.stamped[this.grid.routes[i]] = stamp;
    this.grid.work += length;
    return stamp;
  }
}

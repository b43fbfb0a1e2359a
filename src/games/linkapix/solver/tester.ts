import type { Grade } from "../../../core/grade";
import { finish, type Search } from "../../../core/search";
import { BLANK, type Cover, endsOf, type Path } from "./cover";
import { deduce, type Method } from "./deduce";
import { FREE, kindOf, PAUSED, type Spot, WALL } from "./loops";
import type { SearchGrid } from "./search-grid";

/** Less than the solver tries, and about what a person would: a made puzzle never calls for more. */
const METHODS: Readonly<Record<Grade, Method>> = {
  easy: { grade: "easy", routes: 2, steps: 1000, trials: 0 },
  medium: { grade: "medium", routes: 24, steps: 1000, trials: 0 },
  hard: { grade: "hard", routes: 24, steps: 1000, trials: 6 },
};

const NEVER = 2 ** 30;

/** Tries out a cover as a puzzle. Between trials every painted cell is a wall; a trial rubs out some paths. */
export class Tester {
  /** When each cell was painted, in the last solve that met no obstacle. */
  private turns: Int32Array;

  constructor(
    private readonly grid: SearchGrid,
    private readonly cover: Cover,
  ) {
    this.turns = new Int32Array(grid.area).fill(NEVER);
    for (const [spot, colour] of cover.colours.entries()) if (colour !== BLANK) grid.loops.setOwner(spot, WALL);
  }

  /** Whether deduction finds these paths again, with those that touch them rubbed out too and all others drawn. */
  recovers(paths: readonly Path[], grade: Grade): boolean {
    // Many fail on their own, which is much cheaper to see.
    return this.recoversAmong(paths, paths, grade) && this.recoversAmong(paths, this.neighbourhood(paths), grade);
  }

  /**
   * Solves the whole puzzle, and gives the paths that had to be given away to get to the end. An old path is stuck
   * only because a new one is, and the new one to blame is that whose cells were painted first before the changes.
   */
  *obstacles(grade: Grade, isNew: (path: Path) => boolean): Search<void, Path[]> {
    const { grid } = this;
    const { loops } = grid;
    const mark = loops.mark();
    const paths = this.cover.paths();
    yield* deduce(grid, this.rubOut(paths), METHODS[grade]);

    const turnOf = (path: Path): number => path.reduce((first, spot) => Math.min(first, this.turns[spot]), NEVER);
    const suspects = paths
      .filter((path) => loops.isOpen(path[0]))
      .map((path) => ({ path, rank: turnOf(path) + (isNew(path) ? 0 : NEVER) }))
      .sort((a, b) => a.rank - b.rank);
    const given: Path[] = [];
    for (const { path } of suspects) {
      if (!loops.isOpen(path[0])) continue;
      given.push(path);
      for (const spot of path) loops.setOwner(spot, WALL);
      for (const spot of path) loops.wakeWatchers(spot, path[0]);
      yield* deduce(grid, grade === "hard" ? this.neighbourhood([path]).flatMap(endsOf) : [], METHODS[grade]);
      yield;
    }
    if (given.length === 0) this.turns = this.turns.map((_, spot) => loops.turnAt(spot) || NEVER);
    loops.undo(mark);
    return given;
  }

  /** It stops once the paths are drawn: the others could be found before the change, and now have no less to go on. */
  private recoversAmong(paths: readonly Path[], rubbedOut: readonly Path[], grade: Grade): boolean {
    const { grid } = this;
    const { loops } = grid;
    const mark = loops.mark();
    const clues = this.rubOut(rubbedOut);
    const isOpen = (path: Path): boolean => loops.isOpen(path[0]) === 1;
    const { routes, steps } = METHODS[grade];
    for (const clue of clues) loops.wake(clue);
    while (paths.some(isOpen) && loops.settle(grade !== "easy", routes, steps, 0) === PAUSED);
    if (grade === "hard" && paths.some(isOpen)) finish(deduce(grid, clues, METHODS.hard));
    const recovered = !paths.some(isOpen);
    loops.undo(mark);
    return recovered;
  }

  /** These paths, and the lines that touch them. */
  private neighbourhood(paths: readonly Path[]): Path[] {
    const { steps } = this.grid;
    const near = [...paths];
    for (const path of paths) {
      for (const spot of path) {
        for (let turn = 0; turn < 4; turn++) {
          const other = this.cover.pathAt[spot + steps[turn]];
          if (other && other.length > 1 && !near.includes(other)) near.push(other);
        }
      }
    }
    return near;
  }

  private rubOut(paths: readonly Path[]): Spot[] {
    const { loops } = this.grid;
    const clues: Spot[] = [];
    for (const path of paths) {
      if (path.length === 1) continue;
      for (const spot of path) loops.setOwner(spot, FREE);
      for (const end of endsOf(path)) {
        loops.setKind(end, kindOf({ length: path.length, colour: this.cover.colours[end] }));
        clues.push(end);
      }
    }
    return clues;
  }
}

import { GRADES, type Grade } from "../../../core/grade";
import { at, makeGrid, sizeOf } from "../../../core/grid";
import { seededRandom } from "../../../core/random";
import { reporting, type Search } from "../../../core/search";
import { MAX_LENGTH, type Puzzle } from "../rules/puzzle";
import { BLANK, Cover, type Path } from "./cover";
import { Improver, WANTED } from "./improver";
import type { Painting } from "./picture/painting";
import { SearchGrid } from "./search-grid";
import { gradeOf } from "./solve";

export interface Recipe {
  /** The largest number allowed. */
  readonly longest: number;
  readonly difficulty: Grade;
  readonly seed: number | string;
}

/**
 * A stage makes passes until it has done this much work for each painted cell, or this many passes. Wide patches are
 * dear and soon have long lines; thin ones are cheap, and need the passes.
 */
const STAGE_WORK = 1500;
const STAGE_PASSES = 16;
/** A picture with fewer cells gets the work of this many, which is still too little to wait for. */
const FEW_CELLS = 1200;
/** About what the whole of a making comes to, in stages. */
const USUAL_STAGES = 3;
/** A puzzle that is still too easy is shaken up for at most this many passes, and this many cells in all. */
const EXTRA_PASSES = 150;
const EXTRA_CELLS = 60_000;

/**
 * A puzzle whose only solution is the picture, and which deduction alone solves. Its `grade` is the true one: the
 * difficulty asked for, or a lower one if the picture has no room for that. Progress runs from 0 to 1.
 *
 * It starts from a 1 in every cell and keeps joining lines, as long as deduction can still find them.
 */
export function* createPuzzle(picture: Painting, { longest, difficulty, seed }: Recipe): Search<number, Puzzle> {
  const grid = new SearchGrid(sizeOf(picture.cells));
  const colours = Array.from({ length: grid.area }, (_, spot) => at(picture.cells, grid.cellOf(spot)) ?? BLANK);
  const cover = new Cover(colours, grid.steps, Math.min(longest, MAX_LENGTH));
  const improver = new Improver(grid, cover, seededRandom(seed));
  const stageWork = STAGE_WORK * Math.max(FEW_CELLS, cover.paths().length);
  const progress = (): number => Math.tanh(grid.loops.work() / (USUAL_STAGES * stageWork));

  yield* reporting(improver.sow(), progress);
  // A alone is much the cheapest to test, and takes the lines most of the way.
  for (const grade of ["easy", difficulty] as const) {
    const until = grid.loops.work() + stageWork;
    for (let pass = 0; pass < STAGE_PASSES && grid.loops.work() < until; pass++) {
      yield* reporting(improver.pass(grade, pass % 2 === 1 ? WANTED.noLoss : WANTED.gain), progress);
    }
  }

  let best = yield* reporting(graded(picture, grid, cover), progress);
  const extraPasses = Math.min(EXTRA_PASSES, EXTRA_CELLS / colours.length);
  for (let pass = 0; pass < extraPasses && best.grade !== difficulty; pass++) {
    yield* reporting(improver.pass(difficulty, pass % 3 === 0 ? WANTED.shakeUp : WANTED.gain), progress);
    const puzzle = yield* reporting(graded(picture, grid, cover), progress);
    if (GRADES.indexOf(puzzle.grade) > GRADES.indexOf(best.grade)) best = puzzle;
  }
  return best;
}

function* graded(picture: Painting, grid: SearchGrid, cover: Cover): Search<number, Puzzle & { grade: Grade }> {
  const size = sizeOf(picture.cells);
  const clues = makeGrid(size, (cell) => {
    const spot = grid.spotOf(cell);
    return cover.isEnd(spot) ? { length: (cover.pathAt[spot] as Path).length, colour: cover.colours[spot] } : undefined;
  });
  const puzzle = { ...size, colours: picture.colours, clues };
  const grade = yield* gradeOf(puzzle);
  if (!grade) throw new Error("The solver could not finish a puzzle that was made for it.");
  return { ...puzzle, grade };
}

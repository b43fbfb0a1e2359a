import type { Grade } from "../../../core/grade";
import type { Search } from "../../../core/search";
import type { Line, Puzzle } from "../rules/puzzle";
import { componentsOf, decide } from "./decider";
import { deduce, METHODS, QUICK, WORK_BETWEEN_PAUSES } from "./deduce";
import type { Spot } from "./loops";
import { type SearchGrid, searchGridOf } from "./search-grid";

/** In cells looked at, which is some seconds; and in bytes. */
export const WORK_BUDGET = 1_000_000_000;
const MEMORY_BUDGET = 100_000_000;

export interface Verdict {
  /** 2 stands for more than one, and `null` for a puzzle that is past the budget. */
  readonly solutions: 0 | 1 | 2 | null;
  /** One solution, its 1s included, or no lines if none was found. */
  readonly lines: readonly Line[];
}

export interface SolveOptions {
  /** Legal lines that a solution must contain. */
  readonly drawn?: readonly Line[];
  /** How many solutions to stop at. */
  readonly enough?: 1 | 2;
  readonly budget?: number;
}

/** Counts a puzzle's solutions, up to two. Progress is the share of its numbers that are joined. */
export function* solve(
  puzzle: Puzzle,
  { drawn = [], enough = 2, budget = WORK_BUDGET }: SolveOptions = {},
): Search<number, Verdict> {
  const { grid, clues } = searchGridOf(puzzle, drawn);
  const found: Line[][] = [];
  const solutions = yield* withinBudget(countSolutions(grid, clues, enough, found), grid, clues, budget);
  if (solutions === 0 || (solutions === null && found.length === 0)) return { solutions, lines: [] };
  return {
    solutions,
    lines: onesOf(puzzle).concat(
      drawn.filter((line) => line.length > 1),
      found[0],
    ),
  };
}

function onesOf({ width, height, clues }: Puzzle): Line[] {
  const ones: Line[] = [];
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) if (clues[y][x]?.length === 1) ones.push([[x, y]]);
  return ones;
}

/** The simplest deductions that finish the puzzle, if any do. A puzzle that has a grade has exactly one solution. */
export function* gradeOf(puzzle: Puzzle): Search<number, Grade | undefined> {
  const { grid, clues } = searchGridOf(puzzle, []);
  return (yield* withinBudget(simplestGrade(grid, clues), grid, clues, WORK_BUDGET)) ?? undefined;
}

export interface Appraisal extends Pick<Verdict, "solutions"> {
  readonly grade?: Grade;
}

/** What a player should know of a puzzle before starting it. */
export function* appraise(puzzle: Puzzle): Search<number, Appraisal> {
  const { solutions } = yield* solve(puzzle);
  return { solutions, grade: solutions === 1 ? yield* gradeOf(puzzle) : undefined };
}

/** Drives a search on the grid, and gives up with `null` once it has taken too much work or memory. */
export function* withinBudget<Result>(
  search: Search<void, Result>,
  { loops }: SearchGrid,
  clues: readonly Spot[],
  budget: number,
): Search<number, Result | null> {
  for (let pauseAt = 0; ; ) {
    const step = search.next();
    if (step.done) return step.value;
    if (loops.work() > budget || loops.bytes() > MEMORY_BUDGET) return null;
    if (loops.work() < pauseAt) continue;
    pauseAt = loops.work() + WORK_BETWEEN_PAUSES;
    yield 1 - clues.filter(loops.isOpen).length / clues.length;
  }
}

function* simplestGrade(grid: SearchGrid, clues: readonly Spot[]): Search<void, Grade | undefined> {
  for (const method of METHODS) {
    if (!(yield* deduce(grid, clues, method))) return undefined;
    if (!clues.some(grid.loops.isOpen)) return method.grade;
  }
  return undefined;
}

/** A solution's lines go into `found` before any search for a second, so that they outlast one that is cut short. */
function* countSolutions(
  grid: SearchGrid,
  clues: readonly Spot[],
  enough: 1 | 2,
  found: Line[][],
): Search<void, 0 | 1 | 2> {
  grid.takeInHand(clues);
  if (grid.loops.hasOddClueInHand() || !(yield* deduce(grid, clues, QUICK))) return 0;
  const lines = grid.linesFrom(clues);
  const open = clues.filter(grid.loops.isOpen);
  if (open.length === 0) {
    found.push(lines);
    return 1;
  }

  const components = componentsOf(grid, open);
  let several = false;
  for (const component of components) {
    yield;
    const count: 0 | 1 | 2 = yield* decide(grid, component, several ? 1 : enough, (first) => {
      for (const line of first) lines.push(line);
      if (component === components.at(-1)) found.push(lines);
    });
    if (count === 0) return 0;
    several ||= count === 2;
  }
  return several ? 2 : 1;
}

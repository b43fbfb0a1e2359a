import { type Cell, distance } from "../../../core/grid";
import type { Search } from "../../../core/search";
import type { PartialSolution } from "../rules/partial-solution";
import type { Line } from "../rules/puzzle";
import { missingFrom, review } from "./check";
import { METHODS, QUICK, WORK_BETWEEN_PAUSES } from "./deduce";
import { FAILED, type Spot } from "./loops";
import { type Proof, Prover } from "./proof";
import { type SearchGrid, searchGridOf } from "./search-grid";
import { WORK_BUDGET, withinBudget } from "./solve";

/** A line to draw, from the number that the reasoning is about, and why. */
export interface Deduction extends Proof {
  /** The hardest deduction that it takes: A, B or C. Or none will do, and the line is taken from a solution. */
  readonly kind: "one-route" | "reserved" | "stranding" | "trial";
  readonly line: Line;
}

export type Hint =
  | Deduction
  /** `count` is how many lines are wrong in all. */
  | { readonly kind: "wrong"; readonly line: Line; readonly count: number }
  | { readonly kind: "no-solution" | "past-budget" };

/** The simplest next step in an unsolved partial, as near as may be to this cell. A wrong line comes first. */
export function* findHint(partial: PartialSolution, near: Cell): Search<number, Hint> {
  const reviewed = yield* review(partial);
  if (reviewed.kind !== "reviewed") return reviewed;
  const { wrong, solution } = reviewed;
  if (wrong.length > 0) return { kind: "wrong", line: nearest(wrong, near), count: wrong.length };
  return (yield* findDeduction(partial, near)) ?? trial(partial, solution, near);
}

/** The simplest line that follows from a position with no wrong line in it. */
export function* findDeduction({ puzzle, drawn }: PartialSolution, near: Cell): Search<number, Deduction | undefined> {
  const prover = new Prover(searchGridOf(puzzle, drawn).grid);
  const { grid, clues } = searchGridOf(puzzle, drawn, prover);
  const byDistance: Spot[][] = [];
  for (const clue of clues) {
    const away = distance(grid.cellOf(clue), near);
    byDistance[away] ??= [];
    byDistance[away].push(clue);
  }
  const clue = yield* withinBudget(firstForced(grid, byDistance.flat()), grid, clues, WORK_BUDGET);
  if (!clue) return undefined;
  const proof = prover.prove(clue);
  const kind = proof.steps.some((step) => step.kind === "needs-one") ? "stranding" : "reserved";
  return { ...proof, kind: proof.steps.length === 0 ? "one-route" : kind, line: grid.lineOf(clue) };
}

/** Reasons in rounds and draws nothing, so the first clue to be left with one route has the shortest chain of reasons. */
function* firstForced(grid: SearchGrid, clues: readonly Spot[]): Search<void, Spot | undefined> {
  const { loops } = grid;
  for (const { grade, routes, steps, trials } of METHODS) {
    for (let round = clues; ; round = dueOf(grid, clues)) {
      const narrowed = yield* firstWithOneRoute(grid, round, (clue) => loops.countRoutes(clue, routes, steps));
      if (narrowed !== undefined) return narrowed;
      if (grade === "easy") break;
      if (round.filter(loops.reserve).length > 0) continue;
      if (grade === "medium") break;

      const before = routesLeft(grid, clues);
      const tried = yield* firstWithOneRoute(grid, clues, (clue) => loops.dropStrandingRoutes(clue, trials));
      if (tried !== undefined) return tried;
      if (routesLeft(grid, clues) === before) break;
    }
  }
  return undefined;
}

/** Empties the agenda, and keeps the order of `clues`. */
function dueOf({ loops }: SearchGrid, clues: readonly Spot[]): Spot[] {
  const due = new Set<Spot>();
  for (let clue = loops.takeDue(); clue !== 0; clue = loops.takeDue()) due.add(clue);
  return clues.filter((clue) => due.has(clue));
}

const routesLeft = ({ loops }: SearchGrid, clues: readonly Spot[]): number =>
  clues.reduce((sum, clue) => sum + loops.countOf(clue), 0);

function* firstWithOneRoute(
  { loops }: SearchGrid,
  clues: readonly Spot[],
  narrow: (clue: Spot) => void,
): Search<void, Spot | undefined> {
  let pauseAt = loops.work() + WORK_BETWEEN_PAUSES;
  for (const clue of clues) {
    narrow(clue);
    if (loops.countOf(clue) === 1) return clue;
    if (loops.work() < pauseAt) continue;
    pauseAt = loops.work() + WORK_BETWEEN_PAUSES;
    yield;
  }
  yield;
  return undefined;
}

function trial({ drawn }: PartialSolution, solution: readonly Line[], near: Cell): Deduction {
  const undrawn = missingFrom(drawn, solution).filter((line) => line.length > 1);
  return { kind: "trial", line: nearest(undrawn, near), steps: [], given: [] };
}

function nearest(lines: readonly Line[], near: Cell): Line {
  const away = (line: Line): number => Math.min(...line.map((cell) => distance(cell, near)));
  return lines.reduce((best, line) => (away(line) < away(best) ? line : best));
}

/** The longest line that counts as short. */
const SHORT = 3;

/** The short lines that have only one route, and those that they leave with only one in their turn. */
export function obviousLines({ puzzle, drawn }: PartialSolution): Line[] {
  const { grid, clues } = searchGridOf(puzzle, drawn);
  const short = clues.filter((clue) => grid.loops.lengthOf(clue) <= SHORT);
  short.forEach(grid.loops.wake);
  // A number that the player has shut in does not stop the rest.
  while (grid.loops.settle(false, QUICK.routes, QUICK.steps, Number.POSITIVE_INFINITY) === FAILED);
  return grid.linesFrom(short);
}

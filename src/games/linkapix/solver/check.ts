import type { Search } from "../../../core/search";
import type { PartialSolution } from "../rules/partial-solution";
import { keyOf, type Line } from "../rules/puzzle";
import { solve, WORK_BUDGET } from "./solve";

export type Review =
  | {
      readonly kind: "reviewed";
      /** Without these lines, the rest can be completed. */
      readonly wrong: readonly Line[];
      /** A solution that holds every other line drawn. */
      readonly solution: readonly Line[];
    }
  | { readonly kind: "no-solution" }
  | { readonly kind: "past-budget" };

/** A puzzle with several solutions takes at most this many further solves, each with its share of a budget. */
const MAX_RETRIES = 100;

/** Finds the wrong lines. Where a puzzle has several solutions, the player may be on the way to any of them. */
export function* review({ puzzle, drawn }: PartialSolution): Search<number, Review> {
  const onward = yield* solve(puzzle, { drawn, enough: 1 });
  if (onward.lines.length > 0) return { kind: "reviewed", wrong: [], solution: onward.lines };

  const fresh = drawn.some((line) => line.length > 1) ? yield* solve(puzzle) : onward;
  if (fresh.solutions === 0) return { kind: "no-solution" };
  if (onward.solutions === null && fresh.solutions !== 1) return { kind: "past-budget" };
  if (fresh.lines.length === 0) return { kind: "past-budget" };

  let solution = fresh.lines;
  const doubtful = missingFrom(solution, drawn);
  if (fresh.solutions === 1) return { kind: "reviewed", wrong: doubtful, solution };

  // Lines that differ from this solution may belong to another. Each group that fits is kept, and the rest are halved.
  let kept = missingFrom(doubtful, drawn);
  const groups = [doubtful];
  for (let retries = 0; groups.length > 0; retries++) {
    if (retries === MAX_RETRIES) return { kind: "past-budget" };
    const group = groups.pop() as Line[];
    const trial = yield* solve(puzzle, { drawn: [...kept, ...group], enough: 1, budget: WORK_BUDGET / MAX_RETRIES });
    if (trial.lines.length > 0) [kept, solution] = [[...kept, ...group], trial.lines];
    else if (trial.solutions === null) return { kind: "past-budget" };
    else if (group.length > 1) groups.push(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
  }
  return { kind: "reviewed", wrong: missingFrom(solution, drawn), solution };
}

/** Those of the candidates that are not among the lines, from either end. */
export function missingFrom(lines: readonly Line[], candidates: readonly Line[]): Line[] {
  const keys = new Set(lines.map(keyOf));
  return candidates.filter((line) => !keys.has(keyOf(line)));
}

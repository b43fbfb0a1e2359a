import type { Line, Puzzle } from "./puzzle";
import { linesIn, type View } from "./rules";

/** What to ask for help about: a puzzle, and the lines that the player has drawn. */
export interface PartialSolution {
  readonly puzzle: Puzzle;
  readonly drawn: readonly Line[];
}

export const partialSolutionOf = ({ puzzle, painted }: View): PartialSolution => ({ puzzle, drawn: linesIn(painted) });

import { at, type Cell, contains, draftOf, type Grid, sameCell, withCells } from "../../../core/grid";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal";
import type { GameTypes, Rules, Step } from "../../../core/rules";
import { lineOf, type Move } from "./moves";
import { isComplete, type Line, matches, type Puzzle } from "./puzzle";

export interface State {
  readonly puzzle: Puzzle;
  /** Each painted cell points at its line. The 1s are painted from the start. */
  readonly painted: Grid<Line | undefined>;
  /** Pencilled lines from a number, whole or in part. They share no cell with each other or with a painted line. */
  readonly notes: Grid<Line | undefined>;
  /** How many of the numbers above 1 are joined, and how many there are. */
  readonly joined: number;
  readonly total: number;
}

/** A puzzle hides nothing from its player. */
export type View = State;

export type PuzzleEvent =
  /** `left` is how many lines are still to be drawn. */
  | { readonly kind: "joined"; readonly line: Line; readonly length: number; readonly left: number }
  | { readonly kind: "erased"; readonly lines: readonly Line[]; readonly notes: readonly Line[] }
  | { readonly kind: "noted"; readonly line: Line }
  /** Only in an arcade round, which does not take a wrong line. */
  | { readonly kind: "missed"; readonly line: Line };

/** What a player sees and sends, which is the same in a puzzle and in an arcade round. */
export interface AnyLinkapix extends GameTypes {
  readonly shownSetup: Puzzle;
  readonly move: Move;
  readonly view: View;
  readonly event: PuzzleEvent;
}

export interface Linkapix extends AnyLinkapix {
  readonly setup: Puzzle;
  readonly state: State;
}

export const linesLeft = ({ joined, total }: View): number => Math.ceil((total - joined) / 2);

const isSolved = (state: State): boolean => linesLeft(state) === 0;

export const rules: Rules<Linkapix> = {
  start: (puzzle) => ({
    puzzle,
    painted: puzzle.clues.map((row, y) => row.map((clue, x) => (clue?.length === 1 ? [[x, y]] : undefined))),
    // A row is copied before it changes, so one empty row serves for all.
    notes: Array(puzzle.height).fill(Array(puzzle.width).fill(undefined)),
    joined: 0,
    total: puzzle.clues.reduce((total, row) => total + row.filter((clue) => clue && clue.length > 1).length, 0),
  }),
  toAct: (state) => (isSolved(state) ? [] : [0]),
  play(state, _seat, move) {
    if (isSolved(state)) return refuse("linkapix.solved");
    if ("note" in move) return note(state, lineOf(move.note));
    if (("draw" in move ? move.draw : move.erase).length === 0) return refuse("linkapix.empty-move");
    return "draw" in move ? draw(state, move.draw.map(lineOf)) : erase(state, move.erase);
  },
  skip,
  outcome: (state) => (isSolved(state) ? { kind: "solved" } : undefined),
  showSetup: (puzzle) => puzzle,
  view: (state) => state,
};

/** Every line or note of a grid, once each. */
export const linesIn = (grid: Grid<Line | undefined>): Line[] =>
  grid.flatMap((row, y) => row.filter((line, x): line is Line => line?.[0][0] === x && line[0][1] === y));

/** Drawing from a number that is already joined replaces its line. */
function draw(before: State, lines: readonly Line[]): Step<Linkapix> | Refusal {
  const painting = draftOf(before.painted);
  const state = { ...before, painted: painting.grid };
  const events: PuzzleEvent[] = [];
  for (const line of lines) {
    const old = at(state.painted, line[0]);
    if (old && old.length > 1) {
      painting.set(old, undefined);
      state.joined -= 2;
      events.push({ kind: "erased", lines: [old], notes: [] });
    }
    const fault = faultIn(state, line);
    if (fault) return fault;
    if (!isComplete(state.puzzle, line)) return refuse("linkapix.no-twin");
    painting.set(line, line);
    state.notes = withoutNotesOn(state, line).notes;
    state.joined += 2;
    events.push({ kind: "joined", line, length: line.length, left: linesLeft(state) });
  }
  return { state, events };
}

/** Moves that only draw, and cannot finish the puzzle, are as good as one that draws all their lines. */
function skip(state: State, moves: readonly Move[]): State | undefined {
  const lines: Line[] = [];
  for (const move of moves) {
    if (!("draw" in move) || move.draw.length === 0) return undefined;
    for (const stroke of move.draw) lines.push(lineOf(stroke));
  }
  const step = lines.length < linesLeft(state) ? draw(state, lines) : undefined;
  return step && !isRefusal(step) ? step.state : undefined;
}

function note(state: State, line: Line): Step<Linkapix> | Refusal {
  const fault = faultIn(state, line);
  if (fault) return fault;
  const notes = withCells(withoutNotesOn(state, line).notes, line, line);
  return { state: { ...state, notes }, events: [{ kind: "noted", line }] };
}

function erase(before: State, cells: readonly Cell[]): Step<Linkapix> | Refusal {
  let state = before;
  const [lines, notes]: Line[][] = [[], []];
  for (const cell of cells) {
    const [line, noted] = [at(state.painted, cell), at(state.notes, cell)];
    if (line?.length === 1) return refuse("linkapix.one-stays");
    if (line) lines.push(line);
    else if (noted) notes.push(noted);
    else return refuse("linkapix.no-line");
    state = line ? withoutLine(state, line) : withoutNotesOn(state, [cell]);
  }
  return { state, events: [{ kind: "erased", lines, notes }] };
}

/** Why these cells cannot be a line, or the start of one. */
function faultIn({ puzzle, painted }: State, line: Line): Refusal | undefined {
  const clue = at(puzzle.clues, line[0]);
  if (!clue) return refuse("linkapix.no-number");
  if (line.length > clue.length) return refuse("linkapix.too-long");
  for (let index = 0; index < line.length; index++) {
    const cell = line[index];
    if (!contains(puzzle, cell)) return refuse("linkapix.off-grid");
    if (at(painted, cell)) return refuse("linkapix.shared-cell");
    if (isRevisit(line, index)) return refuse("linkapix.crosses-itself");
    if (index === 0 || !at(puzzle.clues, cell)) continue;
    if (index < line.length - 1) return refuse("linkapix.through-number");
    if (!matches(clue, at(puzzle.clues, cell))) return refuse("linkapix.no-twin");
    if (line.length < clue.length) return refuse("linkapix.too-short");
  }
  return undefined;
}

/** A line comes back to a cell only after an even number of steps. */
function isRevisit(line: Line, index: number): boolean {
  for (let earlier = index - 2; earlier >= 0; earlier -= 2) if (sameCell(line[earlier], line[index])) return true;
  return false;
}

function withoutLine(state: State, line: Line): State {
  return { ...state, painted: withCells(state.painted, line, undefined), joined: state.joined - 2 };
}

function withoutNotesOn(state: State, cells: readonly Cell[]): State {
  let { notes } = state;
  for (const cell of cells) {
    const crossed = at(notes, cell);
    if (crossed) notes = withCells(notes, crossed, undefined);
  }
  return notes === state.notes ? state : { ...state, notes };
}

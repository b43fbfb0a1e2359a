import * as v from "valibot";
import { type Cell, CellSchema, moved, STEPS, sameCell } from "../../../core/grid";
import { type Line, MAX_LENGTH } from "./puzzle";

/** The letters of `STEPS`. */
const DIRECTIONS = "urdl";

/** A line as saves keep it: its first cell, then a letter for each step. `[[2, 0], "rrd"]` has four cells. */
export type Stroke = readonly [start: Cell, steps: string];

export type Move =
  | { readonly draw: readonly Stroke[] }
  /** Any one cell of each line or note. */
  | { readonly erase: readonly Cell[] }
  | { readonly note: Stroke };

const STEPS_PATTERN = new RegExp(`^[${DIRECTIONS}]{1,${MAX_LENGTH - 1}}$`);

const isPair = (value: unknown): value is [unknown, unknown] => Array.isArray(value) && value.length === 2;

/** One plain test, since a large save has thousands of strokes. The rules refuse one that is off the grid. */
const StrokeSchema = v.custom<Stroke>((stroke) => {
  if (!isPair(stroke)) return false;
  const [start, steps] = stroke;
  return isPair(start) && start.every(Number.isInteger) && typeof steps === "string" && STEPS_PATTERN.test(steps);
});

export const MoveSchema: v.GenericSchema<Move> = v.union([
  v.strictObject({ draw: v.array(StrokeSchema) }),
  v.strictObject({ erase: v.array(CellSchema) }),
  v.strictObject({ note: StrokeSchema }),
]);

export const drawMove = (lines: readonly Line[]): Move => ({ draw: lines.map(strokeOf) });

export const eraseMove = (lines: readonly Line[]): Move => ({ erase: lines.map((line) => line[0]) });

export const noteMove = (line: Line): Move => ({ note: strokeOf(line) });

export function strokeOf(line: Line): Stroke {
  const steps = line.slice(1).map((cell, index) => {
    const direction = STEPS.findIndex((step) => sameCell(moved(line[index], step), cell));
    if (direction < 0) throw new Error(`A line jumps from ${line[index]} to ${cell}.`);
    return DIRECTIONS[direction];
  });
  return [line[0], steps.join("")];
}

export function lineOf(stroke: Stroke): Line {
  const steps = stroke[1];
  const line = new Array<Cell>(steps.length + 1).fill(stroke[0]);
  for (let i = 0; i < steps.length; i++) line[i + 1] = moved(line[i], STEPS[DIRECTIONS.indexOf(steps[i])]);
  return line;
}

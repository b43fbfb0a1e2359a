import * as v from "valibot";

/** `[x, y]` from the top left, starting at 0. */
export type Cell = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An array of rows, so that a move copies only the rows that it touches. */
export type Grid<T> = readonly (readonly T[])[];

const CoordinateSchema = v.pipe(v.number(), v.integer(), v.minValue(0));
export const CellSchema: v.GenericSchema<Cell> = v.strictTuple([CoordinateSchema, CoordinateSchema]);

/** Up, right, down, left. */
export const STEPS: readonly Cell[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export function makeGrid<T>({ width, height }: Size, valueAt: (cell: Cell) => T): T[][] {
  // `Array.from` takes several times as long, which shows when a large puzzle opens.
  const rows: T[][] = [];
  for (let y = 0; y < height; y++) {
    const row: T[] = [];
    for (let x = 0; x < width; x++) row.push(valueAt([x, y]));
    rows.push(row);
  }
  return rows;
}

export const sizeOf = (grid: Grid<unknown>): Size => ({ width: grid[0]?.length ?? 0, height: grid.length });

// The next four run for every cell as a large board opens, before the engine has made destructuring an array cheap.

export const contains = ({ width, height }: Size, cell: Cell): boolean =>
  cell[0] >= 0 && cell[1] >= 0 && cell[0] < width && cell[1] < height;

/** The value in a cell, or nothing off the grid. */
export const at = <T>(grid: Grid<T>, cell: Cell): T | undefined => grid[cell[1]]?.[cell[0]];

export const sameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];

export const moved = (cell: Cell, step: Cell): Cell => [cell[0] + step[0], cell[1] + step[1]];

export const neighbours = (cell: Cell): Cell[] => STEPS.map((step) => moved(cell, step));

/** Steps from one cell to the other, along rows and columns. */
export const distance = (a: Cell, b: Cell): number => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);

/** The cells whose value passes the test, in reading order. */
export function cellsWhere<T>(grid: Grid<T>, test: (value: T, cell: Cell) => unknown): Cell[] {
  const cells: Cell[] = [];
  for (const [y, row] of grid.entries()) {
    for (const [x, value] of row.entries()) if (test(value, [x, y])) cells.push([x, y]);
  }
  return cells;
}

/** A grid being changed. It shares each row with the old grid until a cell of that row is set. */
export function draftOf<T>(old: Grid<T>): { readonly grid: Grid<T>; set(cells: readonly Cell[], value: T): void } {
  const rows = old.slice() as T[][];
  const set = (cells: readonly Cell[], value: T): void => {
    for (const cell of cells) {
      const y = cell[1];
      if (rows[y] === old[y]) rows[y] = old[y].slice();
      rows[y][cell[0]] = value;
    }
  };
  return { grid: rows, set };
}

/** The grid with one value in all these cells. */
export function withCells<T>(grid: Grid<T>, cells: readonly Cell[], value: T): Grid<T> {
  const draft = draftOf(grid);
  draft.set(cells, value);
  return draft.grid;
}

/** Where two grids of one size differ. Shared rows are skipped unread. */
export function changedCells<T>(before: Grid<T>, after: Grid<T>): Cell[] {
  return after.flatMap((row, y) =>
    row === before[y] ? [] : row.flatMap((value, x): Cell[] => (value === before[y][x] ? [] : [[x, y]])),
  );
}

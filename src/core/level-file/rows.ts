import { isRefusal, type Refusal, refuse } from "../refusal";
import { isBlank, isCell, isEmpty, isEmptyMark, OTHER_EMPTIES, splitRow } from "./cells";
import { drawnRows, isDrawing } from "./drawing";
import { type Dialect, EMPTY, type Line, type Row, refuseLine } from "./format";

export function readRows(lines: readonly Line[], dialect: Dialect): Row[] | Refusal {
  if (lines.every(isBlank)) return refuse("level.no-grid");
  const isDrawn = isDrawing(lines, dialect);
  const rows = isDrawn ? drawnRows(lines, dialect) : separatedRows(lines, dialect);
  if (isRefusal(rows)) return rows;
  const width = isDrawn ? rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0) : rows[0].cells.length;
  const { maxSide } = dialect;
  if (width > maxSide || rows.length > maxSide) {
    return refuse("level.large-grid", { width, height: rows.length, limit: maxSide });
  }

  const doubleSpaced = rows.length > 2 && rows.every((row, y) => row.number === rows[0].number + 2 * y);
  for (const [y, row] of rows.entries()) {
    const stray = [...new Set(row.cells)].find((token) => !isCell(token, dialect));
    if (stray) return refuseLine(row, dialect.refuseCell(stray));
    if (!isDrawn && row.cells.length !== width) {
      return refuseLine(row, refuse("level.uneven-row", { cells: row.cells.length, width }));
    }
    if (y > 0 && !doubleSpaced && row.number !== rows[y - 1].number + 1) {
      return refuseLine({ number: row.number - 1 }, refuse("level.blank-line"));
    }
  }
  return rows.map((row) => tidied(row, width));
}

/** With every empty cell written one way, and as many as make up the width. */
function tidied(row: Row, width: number): Row {
  const { number, cells } = row;
  if (cells.length === width && !OTHER_EMPTIES.some((token) => cells.includes(token))) return row;
  return { number, cells: Array.from({ length: width }, (_, x) => (isEmpty(cells[x] ?? "") ? EMPTY : cells[x])) };
}

function separatedRows(lines: readonly Line[], dialect: Dialect): Row[] {
  const written = lines.filter((line) => !isBlank(line));
  const rows = withoutPadding(written.map(({ number, text }) => ({ number, cells: splitRow(text, dialect) })));
  return rows[0].cells.length === 1 ? withBlankRows(rows) : rows;
}

/** Where empty cells are written as dots or zeros, empty fields after the last written one only pad the sheet. */
function withoutPadding(rows: Row[]): Row[] {
  if (!rows.some(({ cells }) => cells.some(isEmptyMark))) return rows;
  const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.findLastIndex(Boolean) + 1), 0);
  return rows.map(({ number, cells }) => ({ number, cells: cells.slice(0, width) }));
}

/** A sheet of one column saves an empty cell as a blank line. */
function withBlankRows(rows: Row[]): Row[] {
  return rows.flatMap((row, y) => {
    const gap = y === 0 ? 0 : row.number - rows[y - 1].number - 1;
    return [...Array.from({ length: gap }, (_, i) => ({ number: row.number - gap + i, cells: [EMPTY] })), row];
  });
}

import { type Dialect, EMPTY, type Line } from "./format";

/** The ways to write an empty cell, besides `EMPTY`. */
export const OTHER_EMPTIES: readonly string[] = ["", "0"];

export const isEmpty = (token: string): boolean => token === EMPTY || OTHER_EMPTIES.includes(token);
export const isEmptyMark = (token: string): boolean => token !== "" && isEmpty(token);

export const isCell = (token: string, dialect: Dialect): boolean => isEmpty(token) || dialect.cell.test(token);

/** A line with nothing on it. A line of tabs is a row of empty fields. */
export const isBlank = ({ text }: Line): boolean => /^ *$/.test(text);

/** In lower case and ordinary width, without a sheet's quotes. */
export const bareRow = (text: string): string => text.normalize("NFKC").toLowerCase().replaceAll('"', "");

const CLEAN_ROW = /^(?:\.|\d+[a-z]?)(?: (?:\.|\d+[a-z]?)){1,999}$/;

/** A row's fields in lower case, the empty ones included. */
export function splitRow(text: string, dialect: Dialect): string[] {
  // Most rows are as we write them, and a large grid has hundreds.
  if (CLEAN_ROW.test(text)) return text.split(" ");
  const bare = bareRow(text);
  const fields = bare.split(/[,;]/.test(bare) ? /[,;]/ : "\t").map((field) => field.trim());
  // Spaces inside a field show that the row is typed out, with any tabs there to line it up.
  const typed = fields.length === 1 || fields.some((field) => /\s/.test(field));
  const written = typed ? (fields.join(" ").match(/\S+/g) ?? []) : fields;
  // Some sheets save 3 as 3.0.
  const tokens = dialect.packed && typed ? written : written.map((token) => token.replace(/^(\d+)\.0+$/, "$1"));
  const [only, ...others] = tokens.filter(Boolean);
  return dialect.packed && only?.length > 1 && others.length === 0 ? [...only] : tokens;
}

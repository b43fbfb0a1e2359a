import { parseGrade } from "../../../core/grade";
import { type Grid, sizeOf } from "../../../core/grid";
import {
  type Dialect,
  EMPTY,
  makeLevelFile,
  notesIn,
  parseLevelFile,
  type Row,
  refuseLine,
} from "../../../core/level-file";
import { isRefusal, type Refusal, refuse } from "../../../core/refusal";
import { parseColours } from "./colours";
import { BLACK, type Clue, isBlackAndWhite, MAX_LENGTH, MAX_SIDE, type Puzzle } from "./puzzle";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

const DIALECT: Dialect = {
  keys: ["colours"],
  cell: /^\d+[a-z]?$/,
  refuseCell: (text) => refuse("linkapix.not-a-cell", { text }),
  packed: false,
  maxSide: MAX_SIDE,
};

export function parsePuzzle(text: string): Puzzle | Refusal {
  const file = parseLevelFile(text, DIALECT);
  if (isRefusal(file)) return file;
  const { fields, rows } = file;

  const coloursLine = fields.get("colours") ?? { number: 0, text: "" };
  const palette = parseColours(coloursLine.text);
  if (isRefusal(palette)) return refuseLine(coloursLine, palette);

  const clues = parseClues(rows, [...palette.keys()]);
  if (isRefusal(clues)) return clues;
  return {
    title: fields.get("title")?.text || undefined,
    grade: parseGrade(fields.get("grade")?.text),
    credit: (fields.get("credit") ?? fields.get("author"))?.text || undefined,
    ...notesIn((key) => fields.get(key), "credit"),
    ...sizeOf(clues),
    colours: palette.size > 0 ? [...palette.values()] : [BLACK],
    clues,
  };
}

function parseClues(rows: readonly Row[], letters: readonly string[]): Grid<Clue | undefined> | Refusal {
  const known = new Map<string, Clue>();
  const clues = rows.map(({ cells }) => new Array<Clue | undefined>(cells.length).fill(undefined));
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.cells.length; x++) {
      const token = row.cells[x];
      if (token === EMPTY) continue;
      let clue = known.get(token);
      if (!clue) {
        const parsed = parseClue(token, letters);
        if (isRefusal(parsed)) return refuseLine(row, parsed);
        clue = parsed;
        known.set(token, clue);
      }
      clues[y][x] = clue;
    }
  }
  return known.size === 0 ? refuse("linkapix.no-numbers") : clues;
}

function parseClue(token: string, letters: readonly string[]): Clue | Refusal {
  const length = Number.parseInt(token, 10);
  const letter = token.replace(/\d+/, "");
  if (length < 1 || length > MAX_LENGTH) return refuse("linkapix.bad-length", { text: token, limit: MAX_LENGTH });
  if (letter === "") {
    if (letters.length <= 1) return { length, colour: 0 };
    return refuse("linkapix.no-letter", { text: token, known: letters });
  }
  if (letters.includes(letter)) return { length, colour: letters.indexOf(letter) };
  return refuse("linkapix.unknown-letter", { text: token, letter });
}

/** The puzzle's level file. */
export function makePuzzle(puzzle: Puzzle): string {
  const { title, grade, credit, notes, colours, clues } = puzzle;
  const plain = isBlackAndWhite(puzzle);
  const token = (clue: Clue | undefined): string => (clue ? clue.length + (plain ? "" : LETTERS[clue.colour]) : EMPTY);
  const palette = plain ? undefined : colours.map((colour, index) => `${LETTERS[index]}=${colour}`).join(" ");
  return makeLevelFile(
    { title, grade, credit: credit === notes?.author ? undefined : credit, ...notes, colours: palette },
    clues.map((row) => row.map(token).join(" ")),
  );
}

import * as v from "valibot";
import { expect, test } from "vitest";
import { accepted } from "../../../../../src/core/refusal";
import { drawMove, eraseMove, MoveSchema, noteMove } from "../../../../../src/games/linkapix/rules/moves";
import { onlyRoute } from "../../../../../src/games/linkapix/rules/only-route";
import { linesIn, rules } from "../../../../../src/games/linkapix/rules/rules";
import { explain } from "../../../../../src/words/refusals";
import { cells, puzzleOf } from "../puzzles";

const PUZZLE = puzzleOf("3a . . 1a/. 3a . 3b/4a . . ./. . 4a 3b");
const OVER = cells("0,0 1,0 1,1");
const UNDER = cells("0,0 0,1 1,1");
const FOUR = cells("0,2 1,2 2,2 2,3");
const BLUE = cells("3,1 3,2 3,3");

const after = (...moves) =>
  moves.reduce((state, move) => accepted(rules.play(state, 0, move)).state, rules.start(PUZZLE));
const drawnIn = (state) => linesIn(state.painted).filter((line) => line.length > 1);

test("the 1s are painted from the start, and stay", () => {
  expect(linesIn(after().painted)).toEqual([cells("3,0")]);
  expect(after()).toMatchObject({ joined: 0, total: 6 });
  expect(explain(rules.play(after(), 0, eraseMove([cells("3,0")])))).toMatch(/always painted/);
});

test("any lines that join every number solve the puzzle", () => {
  expect(rules.outcome(after(drawMove([OVER, FOUR])))).toBeUndefined();
  for (const three of [OVER, UNDER]) {
    const solved = after(drawMove([three, FOUR, BLUE]));
    expect(rules.outcome(solved)).toEqual({ kind: "solved" });
    expect(rules.toAct(solved)).toEqual([]);
  }
});

test.each([
  ["1,0 1,1", /starts at a number/],
  ["0,0 1,0", /must end on an equal number/],
  ["0,0 1,0 2,0", /must end on an equal number/],
  ["1,1 2,1 3,1", /same colour/],
  ["0,0 1,0 2,0 2,1", /longer/],
  ["0,0 -1,0 -1,1", /stay on the grid/],
  ["0,0 1,0 0,0", /cross itself/],
  ["0,2 0,1 0,0 1,0", /pass through a number/],
  ["3,1 3,0 2,0", /share a cell/],
])("the line %s is refused", (line, reason) => {
  expect(explain(rules.play(after(), 0, drawMove([cells(line)])))).toMatch(reason);
});

test("drawing from either end of a line replaces it", () => {
  for (const line of [UNDER, UNDER.toReversed()]) {
    const state = after(drawMove([OVER]), drawMove([line]));
    expect(drawnIn(state)).toEqual([line]);
    expect(state.joined).toBe(2);
    expect(state.painted[0][1]).toBeUndefined();
  }
});

test("a move copies only the rows that it touches", () => {
  const before = after();
  const { painted, notes } = rules.play(before, 0, drawMove([OVER])).state;
  expect(painted.map((row, y) => row === before.painted[y])).toEqual([false, false, true, true]);
  expect(notes).toBe(before.notes);
});

test("one move erases lines and notes, by any of their cells", () => {
  const state = after(drawMove([OVER, BLUE]), noteMove(cells("0,2 1,2")), { erase: cells("1,0 1,2") });
  expect([drawnIn(state), linesIn(state.notes), state.joined]).toEqual([[BLUE], [], 2]);
});

test("a note joins nothing, and gives way to a line or a newer note", () => {
  const crossing = noteMove(cells("1,1 1,2"));
  expect(after(noteMove(OVER)).joined).toBe(0);
  expect(linesIn(after(crossing, drawMove([FOUR])).notes)).toEqual([]);
  expect(linesIn(after(crossing, noteMove(cells("0,2 1,2"))).notes)).toEqual([cells("0,2 1,2")]);
  expect(explain(rules.play(after(drawMove([FOUR])), 0, crossing))).toMatch(/share a cell/);
});

test("moves keep their saved form", () => {
  const saved = '[{"draw":[[[0,2],"rrd"]]},{"erase":[[0,2]]},{"note":[[1,1],"ul"]}]';
  expect(JSON.stringify([drawMove([FOUR]), eraseMove([FOUR]), noteMove(OVER.toReversed())])).toBe(saved);
  expect(v.is(v.array(MoveSchema), JSON.parse(saved))).toBe(true);
  expect(v.is(MoveSchema, { draw: [[[0, 0], "rx"]] })).toBe(false);
});

test("two numbers give a route only when it is the only one", () => {
  expect(onlyRoute(after(), [3, 1], [3, 3])).toEqual(BLUE);
  expect(onlyRoute(after(), [0, 0], [1, 1])).toBeUndefined();
  expect(onlyRoute(after(), [1, 1], [3, 1])).toBeUndefined();
  expect(onlyRoute(after(drawMove([BLUE])), [3, 1], [3, 3])).toBeUndefined();
});

test("a long number that cannot be reached does not hold up the page", () => {
  const rows = Array.from({ length: 30 }, () => Array(30).fill("."));
  [rows[15][15], rows[15][16], rows[14][16], rows[16][16], rows[15][17]] = ["30", "30", "1", "1", "1"];
  const view = rules.start(puzzleOf(rows.map((row) => row.join(" ")).join("/")));
  expect(onlyRoute(view, [15, 15], [16, 15])).toBeUndefined();
});

test("a route cannot make up its length by going back on itself", () => {
  expect(onlyRoute(rules.start(puzzleOf("6 . . 6")), [0, 0], [3, 0])).toBeUndefined();
});

test("a route is not called the only one when the look for a second was cut short", () => {
  // One corridor goes above a room and one below it. The room leads nowhere, and is too large to walk through.
  const row = (start, middle, end) => `${start} ${`${middle} `.repeat(18)}${end}`;
  const half = [row(". .", ".", ". ."), row(". 1", "1", "1 ."), row(". 1", ".", "1 ."), row(". 1", ".", "1 .")];
  const routeWith = (door, below) =>
    onlyRoute(rules.start(puzzleOf([...half, row(`30 ${door}`, ".", "1 30"), ...below].join("/"))), [0, 4], [21, 4]);
  expect(routeWith("1", [])).toHaveLength(30);
  expect(routeWith(".", half.toReversed())).toBeUndefined();
});

test("skipping over moves gives what playing them does, or else nothing", () => {
  const draws = [OVER, UNDER, FOUR, BLUE, cells("0,2 0,1 1,1")].map((line) => drawMove([line]));
  const moves = [...draws, drawMove([]), noteMove(cells("0,2 1,2")), eraseMove([OVER])];
  const played = (state, move) => state && rules.play(state, 0, move).state;
  let skipped = 0;
  for (const before of [after(), after(noteMove(cells("0,0 1,0"))), after(draws[2])]) {
    for (const two of moves.flatMap((first) => moves.map((second) => [first, second]))) {
      const state = rules.skip(before, two);
      if (state) expect(state).toEqual(two.reduce(played, before));
      if (state) skipped++;
    }
  }
  expect(skipped).toBeGreaterThan(20);
});

import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { accepted } from "../../../../src/core/refusal";
import { finish } from "../../../../src/core/search";
import { scratchSeat } from "../../../../src/frame/seat/local-match";
import { parsePuzzle } from "../../../../src/games/linkapix/rules/level";
import { drawMove, eraseMove, noteMove } from "../../../../src/games/linkapix/rules/moves";
import { partialSolutionOf } from "../../../../src/games/linkapix/rules/partial-solution";
import { rules } from "../../../../src/games/linkapix/rules/rules";
import { findHint, obviousLines } from "../../../../src/games/linkapix/solver/hint";
import { fillInShortLines } from "../../../../src/games/linkapix/ui/help/fill-in";
import { Query } from "../../../../src/platform/searches";
import { cells, puzzleOf } from "./puzzles";

function seated(puzzle) {
  const [seat, heard] = [scratchSeat(rules, puzzle), []];
  seat.listen((events) => heard.push(...events.filter(({ kind }) => kind !== "played")));
  return { seat, heard };
}

test("a whole puzzle is played through a seat from its view alone, with no page and no storage", () => {
  expect([typeof document, typeof indexedDB]).toEqual(["undefined", "undefined"]);
  const { seat, heard } = seated(accepted(parsePuzzle(readFileSync("levels/linkapix/garden/01.txt", "utf8"))));
  const drawn = [];
  while (seat.isToAct.value) {
    drawn.push(finish(findHint(partialSolutionOf(seat.view.value), [0, 0])).line);
    seat.send(drawMove(drawn.slice(-1)));
  }
  expect(drawn.length).toBeGreaterThan(5);
  expect(heard).toEqual([
    ...drawn.map((line, index) => ({ kind: "joined", line, length: line.length, left: drawn.length - 1 - index })),
    { kind: "finished", outcome: { kind: "solved" } },
  ]);
});

test("noting, replacing, erasing and a refusal are each told", () => {
  const { seat, heard } = seated(puzzleOf("3 . 4 ./. 3 4 ."));
  const [over, under, note] = [cells("0,0 1,0 1,1"), cells("0,0 0,1 1,1"), cells("2,0 3,0")];
  for (const move of [
    noteMove(note),
    drawMove([over]),
    drawMove([under]),
    eraseMove([under, note]),
    eraseMove([over]),
  ]) {
    seat.send(move);
  }
  expect(heard).toEqual([
    { kind: "noted", line: note },
    { kind: "joined", line: over, length: 3, left: 1 },
    { kind: "erased", lines: [over], notes: [] },
    { kind: "joined", line: under, length: 3, left: 1 },
    { kind: "erased", lines: [under], notes: [note] },
    { kind: "refused", seat: 0, refusal: { refused: "linkapix.no-line" } },
  ]);
});

function filling(option) {
  // The 3s have two routes until the 4s in the top row are joined.
  const { seat } = seated(puzzleOf("4 4 1 2/. . 3 2/1 3 . 1/4 . . 4"));
  fillInShortLines(seat, option, new Query(async ([partial]) => ({ kind: "answered", answer: obviousLines(partial) })));
  const joinedAfter = async (action) => {
    action();
    await setImmediate();
    return seat.view.value.joined / 2;
  };
  return { seat, joinedAfter, drawFour: () => seat.send(drawMove([cells("0,0 0,1 1,1 1,0")])) };
}

test("short lines are filled in from the player's first line on, not after an erasure, undo or restart, and not as help", async () => {
  const { seat, joinedAfter, drawFour } = filling(signal(true));
  expect(seat.view.value.joined).toBe(0);
  expect(await joinedAfter(drawFour)).toBe(3);
  expect(await joinedAfter(() => seat.send(eraseMove([cells("3,0")])))).toBe(2);
  expect(await joinedAfter(() => seat.request("undo"))).toBe(3);
  expect(await joinedAfter(() => seat.request("restart"))).toBe(0);
  expect(seat.helped.value).toBe(false);
});

test("switching the option on fills in at once, but only if the player has begun", async () => {
  const option = signal(false);
  const { joinedAfter, drawFour } = filling(option);
  expect(await joinedAfter(() => (option.value = true))).toBe(0);
  option.value = false;
  expect(await joinedAfter(drawFour)).toBe(1);
  expect(await joinedAfter(() => (option.value = true))).toBe(3);
});

test("lines that were found for a position which has gone are not drawn", async () => {
  const { seat, joinedAfter, drawFour } = filling(signal(true));
  drawFour();
  expect(await joinedAfter(() => seat.request("undo"))).toBe(0);
});

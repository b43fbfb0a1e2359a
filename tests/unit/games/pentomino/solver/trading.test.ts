import { expect, test } from "vitest";
import { seededRandom } from "../../../../../src/core/random";
import { finish } from "../../../../../src/core/search";
import { newEffort } from "../../../../../src/games/pentomino/solver/effort";
import { puzzleOf } from "../../../../../src/games/pentomino/solver/puzzle";
import { trade } from "../../../../../src/games/pentomino/solver/trading";
import { solves } from "../helpers";
import { laidLevel } from "../laid-level";

test.each(["FLNV", "ITUWY", "NPXZ"])(
  "it gives back all that it borrows, on a board wider than a sweep laid with %s",
  (kinds) => {
    const level = laidLevel({ width: 16, height: 14 }, [...kinds], 3, seededRandom(kinds));
    expect(solves(level, finish(trade(puzzleOf({ level, placed: [] }), seededRandom(0), newEffort())))).toBe(true);
  },
);

import { expect, test } from "vitest";
import { seededRandom } from "../../../../../src/core/random";
import { finish } from "../../../../../src/core/search";
import { keyOf } from "../../../../../src/games/linkapix/rules/puzzle";
import { componentsOf, pack } from "../../../../../src/games/linkapix/solver/decider";
import { deduce } from "../../../../../src/games/linkapix/solver/deduce";
import { searchGridOf } from "../../../../../src/games/linkapix/solver/search-grid";
import { solve } from "../../../../../src/games/linkapix/solver/solve";
import { bruteForce, isSolution, randomPuzzle } from "../puzzles";

test("the packer's lines are a solution, and it sees slack only where brute force finds another", () => {
  const seen = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const puzzle = randomPuzzle({ width: 6, height: 6, longest: 9, colours: 2, share: 0.9 }, seededRandom(seed));
    const { grid, clues } = searchGridOf(puzzle, []);
    // With lists this short, most clues are left to the router.
    finish(deduce(grid, clues, { grade: "medium", routes: 2, steps: 1000, trials: 0 }));
    const open = componentsOf(grid, clues.filter(grid.loops.isOpen)).flat();
    grid.takeInHand(open);
    const packed = finish(pack(grid, open));
    const lines = [...grid.linesFrom(clues), ...packed];
    const keys = new Set(lines.map(keyOf));
    const differences = bruteForce(puzzle, Number.POSITIVE_INFINITY).map(
      (solution) => solution.filter((line) => line.length > 1 && !keys.has(keyOf(line))).length,
    );
    const hasSlack = grid.loops.hasSlack() === 1;
    expect(differences).toContain(0);
    expect(hasSlack).toBe(differences.includes(1));
    if (packed.length > 0) seen.add(hasSlack);
  }
  expect(seen).toEqual(new Set([true, false]));
});

test.each([
  [40, 20, 0.5, 1],
  [40, 20, 0.8, 3],
  [40, 30, 0.5, 3],
  [80, 20, 0.5, 1],
])("an open grid of side %i with numbers up to %i, %d painted, takes little work", (side, longest, share, colours) => {
  const puzzle = randomPuzzle(
    { width: side, height: side, longest, colours, share },
    seededRandom(side + longest + share),
  );
  const { solutions, lines } = finish(solve(puzzle, { budget: 30_000_000 }));
  expect([solutions, isSolution(puzzle, lines)]).toEqual([2, true]);
});

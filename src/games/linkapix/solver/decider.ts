import { type Cell, sameCell } from "../../../core/grid";
import type { Search } from "../../../core/search";
import type { Line } from "../rules/puzzle";
import { WORK_BETWEEN_PAUSES } from "./deduce";
import { DONE, FAILED, type Spot } from "./loops";
import type { SearchGrid } from "./search-grid";

/** The open clues, in groups that could not want one another's cells. The smallest comes first. */
export function componentsOf({ loops }: SearchGrid, open: readonly Spot[]): Spot[][] {
  loops.split();
  const components = new Map<number, Spot[]>();
  for (const clue of open) {
    const name = loops.componentOf(clue);
    const component = components.get(name);
    if (component) component.push(clue);
    else components.set(name, [clue]);
  }
  return [...components.values()].sort((a, b) => a.length - b.length);
}

/** Counts a component's solutions up to `enough`. The first goes to `onFirst` at once, and is left on the grid as walls. */
export function* decide(
  grid: SearchGrid,
  component: readonly Spot[],
  enough: 1 | 2,
  onFirst: (lines: Line[]) => void,
): Search<void, 0 | 1 | 2> {
  grid.takeInHand(component);
  if (grid.loops.hasOddClueInHand()) return 0;
  const mark = grid.loops.mark();
  let first: Line[] = [];
  const count = yield* race(grid, component, enough, (lines) => {
    first = lines;
    onFirst(lines);
  });
  grid.loops.undo(mark);
  grid.paint(first);
  return count;
}

/**
 * Two searches take turns: the guesser, which is complete but can drown in open space, and the packer, which thrives
 * there but can prove nothing. Most components end in the first turn.
 */
function* race(
  grid: SearchGrid,
  component: readonly Spot[],
  enough: 1 | 2,
  onFirst: (lines: Line[]) => void,
): Search<void, 0 | 1 | 2> {
  const { loops } = grid;
  let first: Line[] | undefined;
  const packing = pack(grid, component);
  // Where some routes are too many to list, packing is likely to be the quicker, and goes first.
  let mayPack = component.some((clue) => loops.countOf(clue) < 0);
  loops.beginGuessing();
  for (; ; mayPack = true) {
    if (mayPack && !first) {
      const packed = packing.next();
      if (packed.done) {
        first = packed.value;
        onFirst(first);
        if (enough === 1 || loops.hasSlack()) return enough;
      }
    }
    const guessed = loops.guess(WORK_BETWEEN_PAUSES);
    if (guessed === FAILED) return first ? 1 : 0;
    if (guessed === DONE) {
      const lines = grid.linesFrom(component);
      if (first && differ(grid, first, lines)) return 2;
      if (!first) onFirst(lines);
      first ??= lines;
      if (enough === 1 || !loops.rejectGuesses()) return 1;
    }
    yield;
  }
}

/** Lines that join all the clues in hand. If there are none, it goes on for ever. */
export function* pack(grid: SearchGrid, inHand: readonly Spot[]): Search<void, Line[]> {
  const { loops } = grid;
  loops.beginPacking();
  while (!loops.pack(WORK_BETWEEN_PAUSES)) yield;
  return inHand.filter(loops.startsPackedLine).map((clue) => {
    const line: Cell[] = [];
    for (let spot = clue; spot !== 0; spot = loops.packedAfter(spot)) line.push(grid.cellOf(spot));
    return line;
  });
}

/** Whether two solutions of one component differ. A line may be in each from either end. */
function differ(grid: SearchGrid, one: readonly Line[], other: readonly Line[]): boolean {
  const startingAt = new Map(one.map((line) => [grid.spotOf(line[0]), line]));
  return other.some((line) => {
    const fellow =
      startingAt.get(grid.spotOf(line[0])) ?? startingAt.get(grid.spotOf(line[line.length - 1]))?.toReversed();
    return !fellow?.every((cell, index) => sameCell(cell, line[index]));
  });
}

import { zeros } from "./arrays";
import { Grid, LENGTHS, Spot } from "./grid";

/** By kind, for up to as many colours as lengths. All are 0 between calls. */
const tallies = zeros<i32>(LENGTHS * LENGTHS);

/**
 * On a chessboard, a line of even length joins a light cell to a dark one, and any other joins two of one shade.
 * Counting shows at once what trial would take for ever to: that some clue must be left over.
 */
export function hasOddClueOut(grid: Grid, clues: Spot[]): bool {
  for (let i = 0; i < clues.length; i++) {
    const kind = grid.kind[clues[i]];
    const shade = ((clues[i] % grid.stride) + clues[i] / grid.stride) & 1;
    if ((kind & 1) === 0) tallies[kind] += 2 * shade - 1;
    else tallies[kind] ^= 1 << shade;
  }
  let leftOver = 0;
  for (let i = 0; i < clues.length; i++) {
    leftOver |= tallies[grid.kind[clues[i]]];
    tallies[grid.kind[clues[i]]] = 0;
  }
  return leftOver !== 0;
}

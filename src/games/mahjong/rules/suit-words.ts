// Tiles as four words, one for each suit and one for the honors. A word has three bits for the copies of each kind,
// from the lowest kind up, so that a chow is taken out by one subtraction.
import { EAST, HAND_TILES, suitOf, type Tile } from "../../../tiles/tiles";

export const HONOR_SUIT = suitOf(EAST);

/** The lowest bit of every kind. */
const ODD = 0o111_111_111;

export type Words = readonly number[];

const SUIT_OF = Uint8Array.from(HAND_TILES, suitOf);
/** What one copy of each kind adds to its word. */
const ONE_COPY = Int32Array.from(HAND_TILES, (tile) => 1 << (3 * (tile % 9)));

export function addCopies(words: number[], tile: Tile, copies: number): void {
  words[SUIT_OF[tile]] += copies * ONE_COPY[tile];
}

export function toWords(tiles: readonly Tile[]): number[] {
  const words = [0, 0, 0, 0];
  for (let i = 0; i < tiles.length; i++) addCopies(words, tiles[i], 1);
  return words;
}

export function withCopies(words: Words, tile: Tile, copies: number): number[] {
  const changed = [words[0], words[1], words[2], words[3]];
  addCopies(changed, tile, copies);
  return changed;
}

export const copiesIn = (words: Words, tile: Tile): number => (words[SUIT_OF[tile]] >> (3 * (tile % 9))) & 7;

/** One bit for each kind that is held just four times. */
export const foursIn = (word: number): number => (word >> 2) & ~(word >> 1) & ~word & ODD;

/** One bit for each kind that is held, where its copies begin. */
export const heldIn = (word: number): number => (word | (word >> 1) | (word >> 2)) & ODD;

/** One bit for each kind that is held an odd number of times. */
export const oddIn = (word: number): number => word & ODD;

/** Adds the digits in twos, and then casts out 63s as one casts out nines. */
export const sizeOf = (word: number): number => ((word & 0o707_070_707) + ((word >> 3) & 0o707_070_707)) % 63;

/** The lowest kind left can only begin pungs and chows, and three equal chows are three pungs. */
function isAllSets(word: number, suit: number): boolean {
  for (let rest = word; rest !== 0; ) {
    const chows = (rest & 7) % 3;
    rest >>= 3;
    if (chows === 0) continue;
    if (suit === HONOR_SUIT || (rest & 7) < chows || ((rest >> 3) & 7) < chows) return false;
    rest -= chows * 0o11;
  }
  return true;
}

/** Whether a suit's tiles are sets, with one pair if their number asks for it. */
export function isWhole(word: number, suit: number): boolean {
  const spare = sizeOf(word) % 3;
  if (spare < 2) return spare === 0 && isAllSets(word, suit);
  for (let shift = 0; word >> shift !== 0; shift += 3) {
    if (((word >> shift) & 7) >= 2 && isAllSets(word - (2 << shift), suit)) return true;
  }
  return false;
}

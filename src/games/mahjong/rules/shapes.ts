import { lowestBit } from "../../../core/bits";
import {
  type Counts,
  HAND_KINDS,
  HAND_TILES,
  isHonor,
  isOrphan,
  suitedTile,
  suitOf,
  type Tile,
} from "../../../tiles/tiles";
import type { Meld } from "./melds";
import { copiesIn, HONOR_SUIT, heldIn, isWhole, oddIn, sizeOf, toWords, type Words, withCopies } from "./suit-words";

/** A complete hand is four sets and a pair. Melds count among the four. */
export const SETS = 4;
/** Tiles in a hand between turns, each meld counted as three. */
export const HAND_SIZE = 13;

export const HONORS = HAND_TILES.filter(isHonor);
export const ORPHANS = HAND_TILES.filter(isOrphan);

/** The six ways to hold 1-4-7, 2-5-8 and 3-6-9, each in a suit of its own. */
export const KNITTED_STRAIGHTS: readonly (readonly Tile[])[] = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
].map((suits) => suits.flatMap((suit, i) => [1, 4, 7].map((rank) => suitedTile(suit, rank + i))));

export const SHAPES = ["sets", "knitted-straight", "seven-pairs", "thirteen-orphans", "honors-and-knitted"] as const;

export type Shape = (typeof SHAPES)[number];

/** One way in which a hand's concealed tiles are complete. */
export interface Division {
  readonly shape: Shape;
  /** Chows and pungs. */
  readonly sets: readonly Meld[];
  readonly pair?: Tile;
  /** The nine tiles of a knitted straight, if all are there. */
  readonly knitted?: readonly Tile[];
}

/** Every way to read concealed tiles, the winning one among them, as the rest of a hand with so many melds. */
export function divisions(words: Words, melds: number): Division[] {
  const found: Division[] = [];
  divide(words, undefined, found);
  if (melds > 1) return found;

  const place = knittedLacking(words, 0);
  const knitted = place < 0 ? undefined : KNITTED_STRAIGHTS[place];
  if (melds === 0) {
    const shape = shapeWithoutSets(words);
    if (shape) found.push({ shape, sets: [], pair: undefined, knitted });
  }
  if (knitted) {
    const rest = words.map((word, suit) => word - KNITTED_WORDS[place][suit]);
    divide(rest, knitted, found);
  }
  return found;
}

/** Whether a hand that one tile completes with sets would also be completed by another kind, even one with no copy left. */
export function waitsBesides(wait: Tile, words: Words, melds: number): boolean {
  if (melds <= 1 && knittedLacking(words, 1) >= 0) {
    return HAND_TILES.some((tile) => tile !== wait && divisions(withCopies(words, tile, 1), melds)[0]);
  }
  // Six pairs wait for the seventh.
  if (melds === 0 && sizeOf(oddIn(words[0]) + oddIn(words[1]) + oddIn(words[2]) + oddIn(words[3])) === 1) {
    if (copiesIn(words, wait) % 2 === 0) return true;
  }
  // The wait shows that the suits which have no tile to spare are whole. One or two have some.
  for (let suit = 0; suit <= HONOR_SUIT; suit++) {
    const word = words[suit];
    if (sizeOf(word) % 3 === 0 || (suit !== suitOf(wait) && !isWhole(words[suitOf(wait)], suitOf(wait)))) continue;
    for (let tile = 9 * suit, bit = 1; tile < HAND_KINDS && bit <= 1 << 24; tile++, bit <<= 3) {
      if (tile !== wait && isWhole(word + bit, suit)) return true;
    }
  }
  return false;
}

/** How many of these kinds are in the hand. */
export function kindsHeld(counts: Counts, kinds: readonly Tile[]): number {
  let held = 0;
  for (const tile of kinds) if (counts[tile] > 0) held++;
  return held;
}

const KNITTED_WORDS = KNITTED_STRAIGHTS.map((tiles) => toWords(tiles));

/** The place in `KNITTED_STRAIGHTS` of one that lacks at most so many tiles, or -1. */
function knittedLacking(words: Words, most: number): number {
  const first = ~heldIn(words[0]);
  const second = ~heldIn(words[1]);
  const third = ~heldIn(words[2]);
  for (let place = 0; place < KNITTED_WORDS.length; place++) {
    const knit = KNITTED_WORDS[place];
    // Its three suits have no rank in common, so what they lack fits in one word.
    const lacking = (knit[0] & first) | (knit[1] & second) | (knit[2] & third);
    if ((most === 0 ? lacking : lacking & (lacking - 1)) === 0) return place;
  }
  return -1;
}

/** The shape of fourteen tiles that are complete without any set. */
function shapeWithoutSets(words: Words): Shape | undefined {
  if (oddIn(words[0] | words[1] | words[2] | words[3]) === 0) return "seven-pairs";
  if (sizeOf(heldIn(words[HONOR_SUIT])) < 5) return undefined;
  const counts = HAND_TILES.map((tile) => copiesIn(words, tile));
  if (kindsHeld(counts, ORPHANS) === HAND_SIZE) {
    return ORPHANS.some((tile) => counts[tile] === 2) ? "thirteen-orphans" : undefined;
  }
  const honors = kindsHeld(counts, HONORS);
  const isKnitted = KNITTED_STRAIGHTS.some((tiles) => kindsHeld(counts, tiles) + honors === HAND_SIZE + 1);
  return isKnitted ? "honors-and-knitted" : undefined;
}

/** What a kind's copies can give besides chows: a pung, the pair, nothing, or both, which only a fifth copy allows. */
const ALIKE = [3, 2, 0, 5];

const CHOWS = HAND_TILES.map((tile): Meld => ({ kind: "chow", tile }));
const PUNGS = HAND_TILES.map((tile): Meld => ({ kind: "pung", tile }));

/** Adds to `found` each way to make sets and a pair. The lowest tile left can only begin a group, which leaves few choices. */
function divide(words: Words, knitted: Division["knitted"], found: Division[]): void {
  const shape = knitted ? "knitted-straight" : "sets";
  const sets: Meld[] = [];
  /** `word` is what is left of a suit, from `first` up. */
  const goOn = (suit: number, word: number, first: Tile, pair: Tile | undefined): void => {
    if (word === 0) {
      if (suit < HONOR_SUIT) goOn(suit + 1, words[suit + 1], 9 * (suit + 1), pair);
      else if (pair !== undefined) found.push({ shape, sets: sets.slice(), pair, knitted });
      return;
    }
    const skipped = (lowestBit(word) / 3) | 0;
    const tile = first + skipped;
    const copies = (word >> (3 * skipped)) & 7;
    const above = word >> (3 * skipped + 3);
    for (let way = 0; way < ALIKE.length; way++) {
      const alike = ALIKE[way];
      const chows = copies - alike;
      const isPair = alike % 3 === 2;
      if (chows < 0 || (isPair && pair !== undefined)) continue;
      if (chows > 0 && (suit === HONOR_SUIT || (above & 7) < chows || ((above >> 3) & 7) < chows)) continue;
      if (alike >= 3) sets.push(PUNGS[tile]);
      for (let i = 0; i < chows; i++) sets.push(CHOWS[tile]);
      goOn(suit, above - chows * 0o11, tile + 1, isPair ? tile : pair);
      for (let i = alike >= 3 ? -1 : 0; i < chows; i++) sets.pop();
    }
  };
  goOn(0, words[0], 0, undefined);
}

import { HAND_TILES, isSuited, rankOf, suitOf, type Tile } from "../../../../tiles/tiles";
import { toWords } from "../suit-words";
import type { Need } from "./needs";
import { type Reading, Trait } from "./reading";

interface Entry<Id> {
  readonly id: Id;
  readonly points: number;
  /** The fan that are not scored beside this one. */
  readonly excludes?: readonly Id[];
}

/** A fan of the whole hand. Its test says whether it applies, or how many times. */
interface HandFan<Id = string> extends Entry<Id> {
  readonly joins?: undefined;
  /** Without this, the test is not even asked. */
  readonly needs?: Need;
  readonly test: (hand: Reading) => boolean | number;
}

/**
 * A fan that joins two or three sets, which its test gets as their lowest tiles, in order.
 * The counting principles in rule-book.ts say which of those that apply are scored.
 */
export interface JoiningFan<Id = string> extends Entry<Id> {
  readonly joins: `${2 | 3} ${"chows" | "pungs"}`;
  readonly test: (a: Tile, b: Tile, c: Tile) => boolean;
}

/** A fan that is judged last, by what else the hand has scored. */
interface FallbackFan<Id = string> extends Entry<Id> {
  readonly joins?: undefined;
  readonly testOthers: (scored: readonly { readonly id: string }[]) => boolean;
}

export type Fan<Id = string> = HandFan<Id> | JoiningFan<Id> | FallbackFan<Id>;

/** A hand that can only be concealed earns nothing more for being so. */
export const CONCEALMENT = ["fully-concealed-hand", "concealed-hand"] as const;

// The words in which the tests are written.

export const hasHonors = (hand: Reading): boolean => hand.hasWinds || hand.hasDragons;

const ANY_SUIT = Trait.characters | Trait.dots | Trait.bamboo;

export const allRanked = ({ traits }: Reading, low: number, high: number): boolean =>
  (traits & ~(ANY_SUIT | ((1 << (3 * high)) - (1 << (3 * low - 3))))) === 0;

/** Makes the test of whether a hand has no tile but those that pass. */
export function hasOnly(test: (tile: Tile) => boolean): (hand: Reading) => boolean {
  const [a, b, c, d] = toWords(HAND_TILES.filter((tile) => !test(tile))).map((word) => 7 * word);
  return ({ words }) => ((words[0] & a) | (words[1] & b) | (words[2] & c) | (words[3] & d)) === 0;
}

export const pairIs = ({ pair }: Reading, test: (tile: Tile) => boolean): boolean => pair !== undefined && test(pair);

export const isFive = (tile: Tile): boolean => isSuited(tile) && rankOf(tile) === 5;

/** Each of the four sets, and the pair, holds a tile that passes. */
export const everySetHolds = (hand: Reading, test: (tile: Tile) => boolean): boolean =>
  hand.shape === "sets" &&
  pairIs(hand, test) &&
  hand.pungs.every(test) &&
  hand.chows.every((low) => test(low) || test(low + 1) || test(low + 2));

export const oneSuit = (lowest: Tile, highest: Tile): boolean =>
  isSuited(highest) && suitOf(lowest) === suitOf(highest);

/** Tiles of one suit, each the same step above the last. */
export const climbs = (tiles: readonly Tile[], step: number): boolean =>
  oneSuit(tiles[0], tiles[tiles.length - 1]) && tiles.every((tile, i) => tile === tiles[0] + i * step);

export const climbsInOneSuit = (a: Tile, b: Tile, c: Tile, step: number): boolean =>
  b - a === step && c - b === step && oneSuit(a, c);

/** One tile from each suit, whose ranks in some order are a step apart. */
export function climbsAcrossSuits(a: Tile, b: Tile, c: Tile, step: number): boolean {
  if (suitOf(a) !== 0 || suitOf(b) !== 1 || suitOf(c) !== 2) return false;
  const low = Math.min(rankOf(a), rankOf(b), rankOf(c));
  const high = Math.max(rankOf(a), rankOf(b), rankOf(c));
  return high === low + 2 * step && rankOf(a) + rankOf(b) + rankOf(c) === 3 * (low + step);
}

export const sameRankInTwoSuits = (a: Tile, b: Tile): boolean => a !== b && isSuited(b) && rankOf(a) === rankOf(b);

export const areTerminalChows = (a: Tile, b: Tile): boolean => rankOf(a) === 1 && b === a + 6;

/** 1112345678999, as a word. */
export const NINE_GATES = 0o311_111_113;

/** The hand was that, in one suit, before its winning tile came. */
export const isNineGates = ({ suits, win }: Reading): boolean =>
  suits === 1 && win.melds.length === 0 && toWords(win.hand).includes(NINE_GATES);

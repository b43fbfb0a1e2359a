import { isDragon, isWind, type Tile, type Wind } from "../../../../tiles/tiles";
import { isKong, type Meld } from "../melds";
import { type Division, type Shape, waitsBesides } from "../shapes";
import { addCopies, foursIn, HONOR_SUIT, heldIn, sizeOf, type Words, withCopies } from "../suit-words";

/** A hand at the moment of winning, and how it came about. */
export interface Win {
  /** The concealed tiles, without the winning one. */
  readonly hand: readonly Tile[];
  readonly melds: readonly Meld[];
  readonly tile: Tile;
  readonly seat: Wind;
  readonly round: Wind;
  readonly selfDrawn?: boolean;
  /** The wall is empty. */
  readonly lastTile?: boolean;
  /** The other three copies of the winning tile lie face up. */
  readonly fourthTile?: boolean;
  /** A kong's replacement tile if self-drawn, or else a tile robbed from a kong. */
  readonly kongEvent?: boolean;
  /** East's dealt hand, in which no tile was waited for. */
  readonly opening?: boolean;
  /** Won on East's first discard, before any meld. */
  readonly firstDiscard?: boolean;
  /** The winner's flowers and seasons. Left out, nothing is scored for them, nor for having none. */
  readonly bonus?: readonly Tile[];
}

/** The bits below these are the ranks, where a word has them. */
export const Trait = { characters: 1 << 25, dots: 1 << 26, bamboo: 1 << 27, wind: 1 << 28, dragon: 1 << 29 } as const;

const traitsOf = (words: Words): number =>
  heldIn(words[0] | words[1] | words[2]) |
  (words[0] && Trait.characters) |
  (words[1] && Trait.dots) |
  (words[2] && Trait.bamboo) |
  (words[HONOR_SUIT] & 0o7777 && Trait.wind) |
  (words[HONOR_SUIT] >> 12 && Trait.dragon);

/** In copies of its lowest tile. */
const ONE_CHOW = 0o111;

export type Wait = "edge" | "closed" | "single";

/** A win divided into sets in one way: all that a fan's test may ask about. */
export interface Reading {
  readonly win: Win;
  readonly shape: Shape;
  /** All its tiles, melds included. A kong counts as three, so that only a Tile Hog reaches four. */
  readonly words: Words;
  /** The bits of `Trait` that any of its tiles has. */
  readonly traits: number;
  readonly suits: number;
  readonly hasWinds: boolean;
  readonly hasDragons: boolean;
  /** The lowest tile of each chow, in order. */
  readonly chows: readonly Tile[];
  /** The tile of each pung or kong, in order. */
  readonly pungs: readonly Tile[];
  readonly pair: Tile | undefined;
  readonly hasKnittedStraight: boolean;
  readonly windPungs: number;
  readonly dragonPungs: number;
  /** Concealed kongs count too. */
  readonly concealedPungs: number;
  readonly kongs: number;
  readonly concealedKongs: number;
  /** Melds made with another seat's tile. */
  readonly claimed: number;
  /** Kinds with all four copies in the hand, kongs aside. */
  readonly hogs: number;
  /** Set only if no other kind would have completed the shape. */
  readonly wait: Wait | undefined;
}

export function countOf<T>(items: readonly T[], test: (item: T) => boolean): number {
  let count = 0;
  for (const item of items) if (test(item)) count++;
  return count;
}

/** `concealed` includes the winning tile. */
export function readHand(win: Win, concealed: Words, division: Division): Reading {
  const words = concealed.slice();
  const chows: Tile[] = [];
  const pungs: Tile[] = [];
  let kongs = 0;
  let concealedKongs = 0;
  for (const set of division.sets) (set.kind === "chow" ? chows : pungs).push(set.tile);
  for (const meld of win.melds) {
    const { kind, tile } = meld;
    insertInOrder(kind === "chow" ? chows : pungs, tile);
    addCopies(words, tile, kind === "chow" ? ONE_CHOW : 3);
    if (isKong(meld)) kongs++;
    if (kind === "concealed-kong") concealedKongs++;
  }
  const traits = traitsOf(words);
  const wait = win.opening ? undefined : waitIn(division, win.tile);
  return {
    win,
    shape: division.shape,
    words,
    traits,
    suits: Math.sign(traits & Trait.characters) + Math.sign(traits & Trait.dots) + Math.sign(traits & Trait.bamboo),
    hasWinds: (traits & Trait.wind) !== 0,
    hasDragons: (traits & Trait.dragon) !== 0,
    chows,
    pungs,
    pair: division.pair,
    hasKnittedStraight: division.knitted !== undefined,
    windPungs: traits & Trait.wind ? countOf(pungs, isWind) : 0,
    dragonPungs: traits & Trait.dragon ? countOf(pungs, isDragon) : 0,
    concealedPungs: concealedKongs + concealedPungsIn(division, win),
    kongs,
    concealedKongs,
    claimed: win.melds.length - concealedKongs,
    hogs: sizeOf(foursIn(words[0]) + foursIn(words[1]) + foursIn(words[2]) + foursIn(words[3])),
    wait: wait && !waitsBesides(win.tile, withCopies(concealed, win.tile, -1), win.melds.length) ? wait : undefined,
  };
}

function insertInOrder(tiles: Tile[], tile: Tile): void {
  let place = tiles.length;
  for (; place > 0 && tiles[place - 1] > tile; place--) tiles[place] = tiles[place - 1];
  tiles[place] = tile;
}

/** A pung that a discard finished is not concealed, unless that tile can be read into a run instead. */
function concealedPungsIn({ sets, knitted }: Division, { tile, selfDrawn }: Win): number {
  let pungs = 0;
  let isFinished = false;
  let isSpared = selfDrawn || knitted?.includes(tile);
  for (const set of sets) {
    if (set.kind === "chow") isSpared ||= tile >= set.tile && tile <= set.tile + 2;
    else {
      pungs++;
      isFinished ||= set.tile === tile;
    }
  }
  return isFinished && !isSpared ? pungs - 1 : pungs;
}

/** The wait that a tile would fill as part of this chow, if it is not one end of a two-sided one. */
export function waitInChow(low: Tile, tile: Tile): Wait | undefined {
  if (tile === low + 1) return "closed";
  return (low % 9 === 0 && tile === low + 2) || (low % 9 === 6 && tile === low) ? "edge" : undefined;
}

function waitIn({ sets, pair }: Division, tile: Tile): Wait | undefined {
  let found: Wait | undefined = pair === tile ? "single" : undefined;
  for (const set of sets) {
    if (set.kind === "chow" && found !== "edge") found = waitInChow(set.tile, tile) ?? found;
  }
  return found;
}

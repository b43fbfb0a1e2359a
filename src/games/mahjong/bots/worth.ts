import { answerCache } from "../../../core/search";
import { isWind, type Tile, type Wind, withoutTiles } from "../../../tiles/tiles";
import { isKong, type Meld } from "../rules/melds";
import type { Ruleset } from "../rules/rulesets";
import type { Score, Win } from "../rules/scoring";
import { fanOf, totalOf } from "../rules/scoring/count";
import { faanOf, LIMIT } from "../rules/scoring/hong-kong";
import { countOf, readHand } from "../rules/scoring/reading";
import { pointsFor } from "../rules/scoring/rule-book";
import { toWords } from "../rules/suit-words";
import type { Block } from "./blocks";
import type { Situation } from "./situation";

/** The points for how a hand is come by, which its tiles alone do not tell. */
export interface Extras {
  readonly selfDrawn: number;
  readonly concealed: number;
  /** Concealed and self-drawn. */
  readonly fullyConcealed: number;
  readonly melded: number;
  readonly wait: number;
  readonly lastTile: number;
  /** For a hand with no points at all. */
  readonly chicken: number;
  /** By how many there are. */
  readonly concealedPungs: readonly number[];
}

const OFFICIAL_EXTRAS: Extras = {
  selfDrawn: pointsFor("self-drawn"),
  concealed: pointsFor("concealed-hand"),
  fullyConcealed: pointsFor("fully-concealed-hand"),
  melded: pointsFor("melded-hand"),
  wait: pointsFor("single-wait"),
  lastTile: pointsFor("last-tile"),
  chicken: pointsFor("chicken-hand"),
  concealedPungs: [0, 0, ...(["two", "three", "four"] as const).map((count) => pointsFor(`${count}-concealed-pungs`))],
};

const HONG_KONG_EXTRAS: Extras = {
  selfDrawn: pointsFor("hk-self-drawn"),
  concealed: pointsFor("hk-concealed-hand"),
  fullyConcealed: pointsFor("hk-concealed-hand") + pointsFor("hk-self-drawn"),
  melded: 0,
  wait: 0,
  lastTile: 0,
  chicken: 0,
  concealedPungs: [0, 0, 0, 0, LIMIT],
};

export const extrasOf = ({ house }: Ruleset): Extras => (house ? HONG_KONG_EXTRAS : OFFICIAL_EXTRAS);

const knownPoints = answerCache<number>(200_000);

/** What four sets and a pair are worth however they are come by: with no fan for concealment, kongs or the win. */
export function pointsOfBlocks({ ruleset, seat, round }: Situation, blocks: readonly Block[], key: number): number {
  const windsMatter = blocks.some(({ kind, tiles }) => kind === "pung" && isWind(tiles[0]));
  const withWinds = windsMatter ? key + 1 + 4 * seat + round : key;
  return knownPoints(ruleset.house ? -withWinds : withWinds, () => {
    const [pair] = blocks[blocks.length - 1].tiles;
    const melds = blocks
      .slice(0, -1)
      .map(({ kind, tiles }): Meld => ({ kind: kind === "chow" ? kind : "pung", tile: tiles[0] }));
    // Read as all melded and self-drawn with no wait, the hand earns one known point for its circumstances.
    const win = { hand: [pair], melds, tile: pair, seat, round, selfDrawn: true, opening: true };
    const reading = readHand(win, toWords([pair, pair]), { shape: "sets", sets: [], pair });
    const fan = ruleset.house ? faanOf({ ...reading, win: { ...win, opening: false } }, LIMIT) : fanOf(reading);
    return totalOf(fan) - extrasOf(ruleset).selfDrawn;
  });
}

/** Any plain hand would do: 123 characters, and 234, 567 and 99 of dots, with a pung of 5 bamboo. */
const PLAIN_WIN = {
  hand: [0, 1, 2, 10, 11, 12, 13, 14, 15, 17],
  melds: [{ kind: "pung", tile: 22 }],
  tile: 17,
} as const;

/** What a seat's flowers and seasons, or its having none, add to any hand. */
export function pointsOfBonus(
  ruleset: Ruleset,
  seat: Wind,
  bonus?: readonly Tile[],
): Pick<Score, "points" | "handPoints"> {
  const win = { ...PLAIN_WIN, seat, round: 0 };
  const [plain, adorned] = [win, { ...win, bonus }].map((either) => ruleset.score(either) as Score);
  return { points: adorned.points - plain.points, handPoints: adorned.handPoints - plain.handPoints };
}

/** What lies on the table adds to any hand. Chinese Official kongs score a little more than they are counted here. */
export function pointsInHand({ ruleset, seat, melds, bonus }: Situation): number {
  if (ruleset.house) return pointsOfBonus(ruleset, seat, bonus).handPoints;
  return countOf(melds, isKong) + countOf(melds, ({ kind }) => kind === "concealed-kong");
}

/** The win that these concealed tiles would be if `tile` came last. */
export function winWith(situation: Situation, tiles: readonly Tile[], tile: Tile, selfDrawn: boolean): Win {
  const { melds, seat, round, unseen, bonus } = situation;
  const hand = withoutTiles(tiles, [tile]) as Tile[];
  // Chinese Official flowers count toward no minimum, so plans leave them out.
  const counted = situation.ruleset.house && bonus;
  return {
    hand,
    melds,
    tile,
    seat,
    round,
    selfDrawn,
    bonus: counted,
    fourthTile: unseen[tile] === 1 && !hand.includes(tile),
  };
}

export const pointsOfWin = (win: Win, { ruleset }: Situation): number => ruleset.score(win)?.handPoints ?? 0;

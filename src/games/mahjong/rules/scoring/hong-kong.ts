// The common table of Hong Kong faan. The ids differ from the Chinese Official ones because so do the definitions.
import {
  BONUS_TILES,
  isDragon,
  isHonor,
  isOrphan,
  isTerminal,
  isWind,
  type Tile,
  windTile,
} from "../../../../tiles/tiles";
import { LIMITS } from "../house";
import { hasHonors, hasOnly, NINE_GATES, pairIs } from "./fan";
import type { Reading } from "./reading";

/** The worth of a limit hand at the highest limit. A house with a lower one caps it. */
export const LIMIT = Math.max(...LIMITS);

/** Each series in the order of the seats that own its tiles, from East. */
const [SEASONS, FLOWERS] = [BONUS_TILES.slice(0, 4), BONUS_TILES.slice(4)];

export interface HongKongFan<Id = string> {
  readonly id: Id;
  readonly points: number;
  /** Whether it applies, or how many times. */
  readonly test: (hand: Reading) => boolean | number;
  /** The patterns, further down the table, that it stands in place of. */
  readonly excludes?: readonly Id[];
}

const hasAll = ({ win }: Reading, tiles: readonly Tile[]): boolean => tiles.every((tile) => win.bonus?.includes(tile));

/** One copy of each rank, as a word. */
const EXTRA_TILES = Array.from({ length: 9 }, (_, rank) => 1 << (3 * rank));

/** Unlike the Chinese Official fan, it does not matter which of the fourteen tiles came last. */
const isNineGates = ({ words, win }: Reading): boolean =>
  win.melds.length === 0 && words.some((word) => EXTRA_TILES.includes(word - NINE_GATES));

const isAllOrphans = hasOnly(isOrphan);

const TABLE = [
  { id: "hk-heavenly-hand", points: LIMIT, test: ({ win }) => win.opening === true },
  { id: "hk-earthly-hand", points: LIMIT, test: ({ win }) => win.firstDiscard === true },
  { id: "hk-thirteen-orphans", points: LIMIT, test: ({ shape }) => shape === "thirteen-orphans" },
  { id: "hk-nine-gates", points: LIMIT, test: isNineGates },
  { id: "hk-big-four-winds", points: LIMIT, test: ({ windPungs }) => windPungs === 4 },
  { id: "hk-little-four-winds", points: LIMIT, test: (hand) => hand.windPungs === 3 && pairIs(hand, isWind) },
  { id: "hk-big-three-dragons", points: LIMIT, test: ({ dragonPungs }) => dragonPungs === 3 },
  { id: "hk-all-honors", points: LIMIT, test: hasOnly(isHonor) },
  { id: "hk-all-terminals", points: LIMIT, test: hasOnly(isTerminal) },
  { id: "hk-four-kongs", points: LIMIT, test: ({ kongs }) => kongs === 4 },
  { id: "hk-four-concealed-pungs", points: LIMIT, test: ({ concealedPungs }) => concealedPungs === 4 },
  { id: "hk-full-flush", points: 7, test: (hand) => hand.suits === 1 && !hasHonors(hand) },
  {
    id: "hk-little-three-dragons",
    points: 5,
    test: (hand) => hand.dragonPungs === 2 && pairIs(hand, isDragon),
    excludes: ["hk-dragon-pung"],
  },
  { id: "hk-seven-pairs", points: 4, test: ({ shape }) => shape === "seven-pairs", excludes: ["hk-concealed-hand"] },
  { id: "hk-all-pungs", points: 3, test: ({ pungs }) => pungs.length === 4 },
  { id: "hk-half-flush", points: 3, test: (hand) => hand.suits === 1 && hasHonors(hand) },
  { id: "hk-all-flowers", points: 2, test: (hand) => hasAll(hand, FLOWERS), excludes: ["hk-own-flower"] },
  { id: "hk-all-seasons", points: 2, test: (hand) => hasAll(hand, SEASONS), excludes: ["hk-own-season"] },
  { id: "hk-all-chows", points: 1, test: ({ chows }) => chows.length === 4 },
  { id: "hk-terminals-and-honors", points: 1, test: (hand) => hand.pungs.length === 4 && isAllOrphans(hand) },
  { id: "hk-dragon-pung", points: 1, test: ({ dragonPungs }) => dragonPungs },
  { id: "hk-seat-wind", points: 1, test: ({ pungs, win }) => pungs.includes(windTile(win.seat)) },
  { id: "hk-round-wind", points: 1, test: ({ pungs, win }) => pungs.includes(windTile(win.round)) },
  { id: "hk-concealed-hand", points: 1, test: ({ claimed }) => claimed === 0 },
  { id: "hk-self-drawn", points: 1, test: ({ win }) => win.selfDrawn === true },
  { id: "hk-last-tile", points: 1, test: ({ win }) => win.lastTile === true },
  { id: "hk-kong-replacement", points: 1, test: ({ win }) => Boolean(win.kongEvent && win.selfDrawn) },
  { id: "hk-robbing-the-kong", points: 1, test: ({ win }) => Boolean(win.kongEvent && !win.selfDrawn) },
  { id: "hk-own-flower", points: 1, test: (hand) => hasAll(hand, [FLOWERS[hand.win.seat]]) },
  { id: "hk-own-season", points: 1, test: (hand) => hasAll(hand, [SEASONS[hand.win.seat]]) },
  { id: "hk-no-bonus-tiles", points: 1, test: ({ win }) => win.bonus?.length === 0 },
  // It is what is left when nothing else applies, so it has no test of its own.
  { id: "hk-chicken-hand", points: 0, test: () => false },
] as const satisfies readonly HongKongFan[];

export type HongKongFanId = (typeof TABLE)[number]["id"];

export const isHongKongFan = (id: string): boolean => id.startsWith("hk-");

/** Every pattern, from the most faan to the fewest. */
export const FAAN_TABLE: readonly HongKongFan<HongKongFanId>[] = TABLE;

/** The patterns of one reading, greatest first. Beside a limit hand, only other limit hands are worth listing. */
export function faanOf(hand: Reading, limit: number): { id: HongKongFanId; points: number; count: number }[] {
  const scored = [];
  const excluded: HongKongFanId[] = [];
  let isLimitHand = false;
  for (const { id, points, test, excludes = [] } of FAAN_TABLE) {
    if (isLimitHand && points < LIMIT) break;
    const count = excluded.includes(id) ? 0 : Number(test(hand));
    if (count === 0) continue;
    scored.push({ id, points: Math.min(points, limit), count });
    excluded.push(...excludes);
    isLimitHand ||= points === LIMIT;
  }
  return scored.length > 0 ? scored : [{ id: "hk-chicken-hand", points: 0, count: 1 }];
}

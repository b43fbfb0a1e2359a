import { accepted } from "../../../../core/refusal";
import { parseTiles } from "../../../../tiles/notation";
import { isDragon, isHonor, isOrphan, isTerminal, isWind } from "../../../../tiles/tiles";
import { CONCEALMENT, climbs, type Fan, hasHonors, hasOnly, isFive, isNineGates, pairIs } from "./fan";

const GREEN_TILES = accepted(parseTiles("23468s6z"));

/** As words: from the 1, the 2 or the 3. */
const SEVEN_SHIFTED_PAIRS = [0o002_222_222, 0o022_222_220, 0o222_222_200];

/** Fan 1 to 18 of the rule book: 88 points down to 32. */
export const HIGH_FAN = [
  {
    id: "big-four-winds",
    points: 88,
    needs: "three pungs",
    test: (hand) => hand.windPungs === 4,
    excludes: ["big-three-winds", "all-pungs", "prevalent-wind", "seat-wind", "pung-of-terminals-or-honors"],
  },
  {
    id: "big-three-dragons",
    points: 88,
    needs: "three pungs",
    test: (hand) => hand.dragonPungs === 3,
    excludes: ["two-dragon-pungs", "dragon-pung"],
  },
  {
    id: "all-green",
    points: 88,
    needs: "one suit",
    test: hasOnly((tile) => GREEN_TILES.includes(tile)),
    excludes: ["half-flush"],
  },
  {
    id: "nine-gates",
    points: 88,
    needs: "one suit",
    test: isNineGates,
    excludes: ["full-flush", "no-honors", ...CONCEALMENT],
  },
  {
    id: "four-kongs",
    points: 88,
    needs: "a kong",
    test: (hand) => hand.kongs === 4,
    excludes: ["all-pungs", "single-wait"],
  },
  {
    id: "seven-shifted-pairs",
    points: 88,
    needs: "odd shape",
    test: (hand) =>
      hand.shape === "seven-pairs" && !hasHonors(hand) && hand.words.some((word) => SEVEN_SHIFTED_PAIRS.includes(word)),
    excludes: ["seven-pairs", "full-flush", "no-honors", ...CONCEALMENT],
  },
  {
    id: "thirteen-orphans",
    points: 88,
    needs: "odd shape",
    test: (hand) => hand.shape === "thirteen-orphans",
    excludes: ["all-terminals-and-honors", "all-types", ...CONCEALMENT],
  },
  {
    id: "all-terminals",
    points: 64,
    needs: "no chow",
    test: hasOnly(isTerminal),
    excludes: [
      "all-terminals-and-honors",
      "all-pungs",
      "outside-hand",
      "double-pung",
      "pung-of-terminals-or-honors",
      "no-honors",
    ],
  },
  {
    id: "little-four-winds",
    points: 64,
    needs: "three pungs",
    test: (hand) => hand.windPungs === 3 && pairIs(hand, isWind),
    excludes: ["big-three-winds", "pung-of-terminals-or-honors"],
  },
  {
    id: "little-three-dragons",
    points: 64,
    needs: "an honor pung",
    test: (hand) => hand.dragonPungs === 2 && pairIs(hand, isDragon),
    excludes: ["two-dragon-pungs", "dragon-pung"],
  },
  {
    id: "all-honors",
    points: 64,
    needs: "no chow",
    test: hasOnly(isHonor),
    excludes: ["all-terminals-and-honors", "all-pungs", "outside-hand", "pung-of-terminals-or-honors"],
  },
  {
    id: "four-concealed-pungs",
    points: 64,
    needs: "three pungs",
    test: (hand) => hand.concealedPungs === 4,
    excludes: ["all-pungs", ...CONCEALMENT],
  },
  {
    id: "pure-terminal-chows",
    points: 64,
    needs: "four chows",
    test: ({ chows, pair = -1 }) =>
      chows.length === 4 && isFive(pair) && chows.every((low, i) => low === (i < 2 ? pair - 4 : pair + 2)),
    excludes: ["full-flush", "all-chows", "pure-double-chow", "two-terminal-chows", "no-honors"],
  },
  {
    id: "quadruple-chow",
    points: 48,
    needs: "four chows",
    test: ({ chows }) => chows.length === 4 && climbs(chows, 0),
    excludes: ["pure-triple-chow", "tile-hog", "pure-double-chow"],
  },
  {
    id: "four-pure-shifted-pungs",
    points: 48,
    needs: "three pungs",
    test: ({ pungs }) => pungs.length === 4 && climbs(pungs, 1),
    excludes: ["pure-shifted-pungs", "all-pungs"],
  },
  {
    id: "four-pure-shifted-chows",
    points: 32,
    needs: "four chows",
    test: ({ chows }) => chows.length === 4 && (climbs(chows, 1) || climbs(chows, 2)),
    excludes: ["pure-shifted-chows", "short-straight", "two-terminal-chows"],
  },
  {
    id: "three-kongs",
    points: 32,
    needs: "a kong",
    test: (hand) => hand.kongs === 3,
  },
  {
    id: "all-terminals-and-honors",
    points: 32,
    needs: "no chow",
    test: hasOnly(isOrphan),
    excludes: ["all-pungs", "outside-hand", "pung-of-terminals-or-honors"],
  },
] as const satisfies readonly Fan[];

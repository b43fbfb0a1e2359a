import { accepted } from "../../../../core/refusal";
import { parseTiles } from "../../../../tiles/notation";
import { isHonor, rankOf } from "../../../../tiles/tiles";
import { HONOR_SUIT, sizeOf } from "../suit-words";
import {
  allRanked,
  areTerminalChows,
  CONCEALMENT,
  climbsAcrossSuits,
  climbsInOneSuit,
  everySetHolds,
  type Fan,
  hasOnly,
  isFive,
  pairIs,
} from "./fan";

export const REVERSIBLE_TILES = accepted(parseTiles("1234589p245689s5z"));

const isAllEven = hasOnly((tile) => !isHonor(tile) && rankOf(tile) % 2 === 0);

/** Fan 19 to 47 of the rule book: 24 points down to 8. */
export const MIDDLE_FAN = [
  {
    id: "seven-pairs",
    points: 24,
    needs: "odd shape",
    test: (hand) => hand.shape === "seven-pairs",
    excludes: CONCEALMENT,
  },
  {
    id: "greater-honors-and-knitted-tiles",
    points: 24,
    needs: "odd shape",
    test: (hand) => hand.shape === "honors-and-knitted" && sizeOf(hand.words[HONOR_SUIT]) === 7,
    excludes: ["lesser-honors-and-knitted-tiles", "all-types", ...CONCEALMENT],
  },
  {
    id: "all-even-pungs",
    points: 24,
    needs: "three pungs",
    test: (hand) => hand.pungs.length === 4 && isAllEven(hand),
    excludes: ["all-pungs", "all-simples", "no-honors"],
  },
  {
    id: "full-flush",
    points: 24,
    needs: "one suit",
    test: (hand) => hand.suits === 1 && allRanked(hand, 1, 9),
    excludes: ["no-honors"],
  },
  {
    id: "pure-triple-chow",
    points: 24,
    joins: "3 chows",
    test: (a, b, c) => a === b && b === c,
  },
  {
    id: "pure-shifted-pungs",
    points: 24,
    joins: "3 pungs",
    test: (a, b, c) => climbsInOneSuit(a, b, c, 1),
  },
  {
    id: "upper-tiles",
    points: 24,
    needs: "few ranks",
    test: (hand) => allRanked(hand, 7, 9),
    excludes: ["upper-four", "no-honors"],
  },
  {
    id: "middle-tiles",
    points: 24,
    needs: "few ranks",
    test: (hand) => allRanked(hand, 4, 6),
    excludes: ["all-simples", "no-honors"],
  },
  {
    id: "lower-tiles",
    points: 24,
    needs: "few ranks",
    test: (hand) => allRanked(hand, 1, 3),
    excludes: ["lower-four", "no-honors"],
  },
  {
    id: "pure-straight",
    points: 16,
    joins: "3 chows",
    test: (a, b, c) => climbsInOneSuit(a, b, c, 3),
  },
  {
    id: "three-suited-terminal-chows",
    points: 16,
    needs: "four chows",
    test: (hand) =>
      hand.chows.length === 4 &&
      hand.suits === 3 &&
      pairIs(hand, isFive) &&
      areTerminalChows(hand.chows[0], hand.chows[1]) &&
      areTerminalChows(hand.chows[2], hand.chows[3]),
    excludes: ["all-chows", "mixed-double-chow", "two-terminal-chows", "no-honors"],
  },
  {
    id: "pure-shifted-chows",
    points: 16,
    joins: "3 chows",
    test: (a, b, c) => climbsInOneSuit(a, b, c, 1) || climbsInOneSuit(a, b, c, 2),
  },
  {
    id: "all-fives",
    points: 16,
    needs: "no honor",
    test: (hand) => everySetHolds(hand, isFive),
    excludes: ["all-simples", "no-honors"],
  },
  {
    id: "triple-pung",
    points: 16,
    joins: "3 pungs",
    test: (a, b, c) => climbsAcrossSuits(a, b, c, 0),
  },
  {
    id: "three-concealed-pungs",
    points: 16,
    needs: "three pungs",
    test: (hand) => hand.concealedPungs === 3,
  },
  {
    id: "lesser-honors-and-knitted-tiles",
    points: 12,
    needs: "odd shape",
    test: (hand) => hand.shape === "honors-and-knitted",
    excludes: ["all-types", ...CONCEALMENT],
  },
  {
    id: "knitted-straight",
    points: 12,
    needs: "odd shape",
    test: (hand) => hand.hasKnittedStraight,
  },
  {
    id: "upper-four",
    points: 12,
    needs: "few ranks",
    test: (hand) => allRanked(hand, 6, 9),
    excludes: ["no-honors"],
  },
  {
    id: "lower-four",
    points: 12,
    needs: "few ranks",
    test: (hand) => allRanked(hand, 1, 4),
    excludes: ["no-honors"],
  },
  {
    id: "big-three-winds",
    points: 12,
    needs: "three pungs",
    test: (hand) => hand.windPungs === 3,
  },
  {
    id: "mixed-straight",
    points: 8,
    joins: "3 chows",
    test: (a, b, c) => climbsAcrossSuits(a, b, c, 3),
  },
  {
    id: "reversible-tiles",
    points: 8,
    needs: "a suit missing",
    test: hasOnly((tile) => REVERSIBLE_TILES.includes(tile)),
    excludes: ["one-voided-suit"],
  },
  {
    id: "mixed-triple-chow",
    points: 8,
    joins: "3 chows",
    test: (a, b, c) => climbsAcrossSuits(a, b, c, 0),
  },
  {
    id: "mixed-shifted-pungs",
    points: 8,
    joins: "3 pungs",
    test: (a, b, c) => climbsAcrossSuits(a, b, c, 1),
  },
  {
    id: "chicken-hand",
    points: 8,
    testOthers: (scored) => scored.every(({ id }) => id === "flower-tiles"),
  },
  {
    id: "last-tile-draw",
    points: 8,
    needs: "an event",
    test: ({ win }) => Boolean(win.lastTile && win.selfDrawn),
    excludes: ["self-drawn"],
  },
  {
    id: "last-tile-claim",
    points: 8,
    needs: "an event",
    test: ({ win }) => Boolean(win.lastTile && !win.selfDrawn),
  },
  {
    id: "out-with-replacement-tile",
    points: 8,
    needs: "an event",
    test: ({ win }) => Boolean(win.kongEvent && win.selfDrawn),
    excludes: ["self-drawn"],
  },
  {
    id: "robbing-the-kong",
    points: 8,
    needs: "an event",
    test: ({ win }) => Boolean(win.kongEvent && !win.selfDrawn),
    excludes: ["last-tile"],
  },
] as const satisfies readonly Fan[];

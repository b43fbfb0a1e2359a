import { isOrphan, isSuited, isTerminal, isWind, windTile } from "../../../../tiles/tiles";
import {
  allRanked,
  areTerminalChows,
  climbsAcrossSuits,
  everySetHolds,
  type Fan,
  hasHonors,
  isNineGates,
  oneSuit,
  pairIs,
  sameRankInTwoSuits,
} from "./fan";
import { countOf, type Reading } from "./reading";

/** Pungs of ones, nines and winds that no greater fan has paid for. Nine Gates pays for one. */
function plainOrphanPungs(hand: Reading): number {
  const own = [windTile(hand.win.seat), windTile(hand.win.round)];
  const winds = hand.windPungs >= 3 ? 0 : countOf(hand.pungs, (tile) => isWind(tile) && !own.includes(tile));
  return countOf(hand.pungs, isTerminal) + winds - (isNineGates(hand) ? 1 : 0);
}

/** Fan 48 to 81 of the rule book, 6 points down to 1, and the 5 points for a kong of each sort. */
export const LOW_FAN = [
  { id: "all-pungs", points: 6, needs: "three pungs", test: (hand) => hand.pungs.length === 4 },
  { id: "half-flush", points: 6, needs: "one suit", test: (hand) => hand.suits === 1 && hasHonors(hand) },
  { id: "mixed-shifted-chows", points: 6, joins: "3 chows", test: (a, b, c) => climbsAcrossSuits(a, b, c, 1) },
  { id: "all-types", points: 6, test: (hand) => hand.suits === 3 && hand.hasWinds && hand.hasDragons },
  {
    id: "melded-hand",
    points: 6,
    test: (hand) => hand.claimed === 4 && !hand.win.selfDrawn,
    excludes: ["single-wait"],
  },
  {
    id: "two-concealed-kongs",
    points: 6,
    needs: "a kong",
    test: (hand) => hand.kongs === 2 && hand.concealedKongs === 2,
    excludes: ["two-concealed-pungs"],
  },
  {
    id: "two-dragon-pungs",
    points: 6,
    needs: "an honor pung",
    test: (hand) => hand.dragonPungs === 2,
    excludes: ["dragon-pung"],
  },
  {
    id: "concealed-kong-and-melded-kong",
    points: 5,
    needs: "a kong",
    test: (hand) => hand.kongs === 2 && hand.concealedKongs === 1,
  },
  { id: "outside-hand", points: 4, test: (hand) => everySetHolds(hand, isOrphan) },
  {
    id: "fully-concealed-hand",
    points: 4,
    needs: "no claim",
    test: (hand) => hand.claimed === 0 && Boolean(hand.win.selfDrawn),
    excludes: ["concealed-hand", "self-drawn"],
  },
  { id: "two-melded-kongs", points: 4, needs: "a kong", test: (hand) => hand.kongs === 2 && hand.concealedKongs === 0 },
  { id: "last-tile", points: 4, needs: "an event", test: ({ win }) => Boolean(win.fourthTile) },
  { id: "dragon-pung", points: 2, needs: "an honor pung", test: (hand) => hand.dragonPungs > 0 },
  {
    id: "prevalent-wind",
    points: 2,
    needs: "an honor pung",
    test: ({ pungs, win }) => pungs.includes(windTile(win.round)),
  },
  { id: "seat-wind", points: 2, needs: "an honor pung", test: ({ pungs, win }) => pungs.includes(windTile(win.seat)) },
  { id: "concealed-hand", points: 2, needs: "no claim", test: (hand) => hand.claimed === 0 },
  {
    id: "all-chows",
    points: 2,
    needs: "no pung",
    // A knitted straight stands for three chows.
    test: (hand) => hand.pungs.length === 0 && pairIs(hand, isSuited),
    excludes: ["no-honors"],
  },
  { id: "tile-hog", points: 2, test: (hand) => hand.hogs },
  { id: "double-pung", points: 2, joins: "2 pungs", test: sameRankInTwoSuits },
  { id: "two-concealed-pungs", points: 2, needs: "a pung", test: (hand) => hand.concealedPungs === 2 },
  { id: "concealed-kong", points: 2, needs: "a kong", test: (hand) => hand.kongs === 1 && hand.concealedKongs === 1 },
  { id: "all-simples", points: 2, needs: "no honor", test: (hand) => allRanked(hand, 2, 8), excludes: ["no-honors"] },
  { id: "pure-double-chow", points: 1, joins: "2 chows", test: (a, b) => a === b },
  { id: "mixed-double-chow", points: 1, joins: "2 chows", test: sameRankInTwoSuits },
  { id: "short-straight", points: 1, joins: "2 chows", test: (a, b) => b === a + 3 && oneSuit(a, b) },
  { id: "two-terminal-chows", points: 1, joins: "2 chows", test: areTerminalChows },
  { id: "pung-of-terminals-or-honors", points: 1, needs: "a pung", test: plainOrphanPungs },
  { id: "melded-kong", points: 1, needs: "a kong", test: (hand) => hand.kongs === 1 && hand.concealedKongs === 0 },
  { id: "one-voided-suit", points: 1, needs: "a suit missing", test: (hand) => hand.suits === 2 },
  { id: "no-honors", points: 1, needs: "no honor", test: (hand) => !hasHonors(hand) },
  { id: "edge-wait", points: 1, needs: "one wait", test: (hand) => hand.wait === "edge" },
  { id: "closed-wait", points: 1, needs: "one wait", test: (hand) => hand.wait === "closed" },
  { id: "single-wait", points: 1, needs: "one wait", test: (hand) => hand.wait === "single" },
  { id: "self-drawn", points: 1, needs: "a self-draw", test: ({ win }) => Boolean(win.selfDrawn) },
  { id: "flower-tiles", points: 1, test: ({ win }) => win.bonus?.length ?? 0 },
] as const satisfies readonly Fan[];

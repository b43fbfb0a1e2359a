// All that differs between one set of rules and another. Nothing else in the rules asks which is in use.
import type { Wind } from "../../../tiles/tiles";
import { type House, shareOf, USUAL_HOUSE } from "./house";
import { type Counting, type Score, scoreWin, type Win } from "./scoring";
import { fanOf, withFallback } from "./scoring/count";
import { faanOf } from "./scoring/hong-kong";
import { SHAPES, type Shape } from "./shapes";
import type { Victory } from "./state";
import { WINDS } from "./wall";

/** What saves, summaries and views hold. */
export const RULESET_IDS = ["casual", "hong-kong", "mcr"] as const;

export type RulesetId = (typeof RULESET_IDS)[number];

/** Names a rule set in full. Only Hong Kong rules have a house, which is the usual one if it is left out. */
export interface RulesChoice {
  readonly ruleset: RulesetId;
  readonly house?: House;
}

export interface Ruleset {
  readonly id: RulesetId;
  /** Only Hong Kong rules have one. Their scores are in faan. */
  readonly house?: House;
  /** The `handPoints` that a hand needs to be declared. */
  readonly minimum: number;
  /** The shapes that are complete hands. */
  readonly shapes: readonly Shape[];
  /** Whatever the minimum, or nothing if the hand is not complete. */
  score(win: Win): Score | undefined;
  /** What every loser pays, whatever the hand is worth. */
  readonly basePayment: number;
  /** What each seat gains or loses. */
  payments(victory: Pick<Victory, "winner" | "from"> & { readonly score: Pick<Score, "points"> }): number[];
  /** Whether South becomes East after a hand that ended so. A draw has no victory. */
  passesDeal(victory: Victory | undefined): boolean;
  /** For each player, the wind that they begin each of the four rounds with. */
  readonly seating: readonly (readonly Wind[])[];
  /** What each place in a game earns, from the first, if anything. */
  readonly tablePoints?: readonly number[];
}

/** The winner collects what each of the others owes. */
function collected(winner: Wind, owedBy: (seat: Wind) => number): number[] {
  const owed = WINDS.map((seat) => (seat === winner ? 0 : owedBy(seat)));
  return owed.map((amount, seat) => (seat === winner ? owed.reduce((a, b) => a + b) : 0 - amount));
}

const BASE_PAYMENT = 8;

const OFFICIAL_COUNTING: Counting = { shapes: SHAPES, fanOf: (reading) => withFallback(fanOf(reading)) };

const CHINESE_OFFICIAL: Ruleset = {
  id: "mcr",
  minimum: 8,
  shapes: SHAPES,
  score: (win) => scoreWin(win, OFFICIAL_COUNTING),
  basePayment: BASE_PAYMENT,
  // Everyone pays the base. The discarder, or everyone on a self-draw, also pays the hand's points.
  payments: ({ winner, from, score }) =>
    collected(winner, (seat) => BASE_PAYMENT + (from === undefined || seat === from ? score.points : 0)),
  passesDeal: () => true,
  seating: [
    [0, 1, 3, 2],
    [1, 0, 2, 3],
    [2, 3, 0, 1],
    [3, 2, 1, 0],
  ],
  tablePoints: [4, 2, 1, 0],
};

/** Any complete hand wins. */
const CASUAL: Ruleset = {
  ...CHINESE_OFFICIAL,
  id: "casual",
  minimum: 0,
  score: (win) => scoreWin(win, { shapes: SHAPES, fanOf }),
  tablePoints: undefined,
};

function hongKong(house: House): Ruleset {
  const { minimum, limit, sevenPairs, discarderPays } = house;
  const shapes: Shape[] = sevenPairs ? ["sets", "thirteen-orphans", "seven-pairs"] : ["sets", "thirteen-orphans"];
  const [discarder, bystander] = discarderPays === "all" ? [4, 0] : [2, 1];
  return {
    id: "hong-kong",
    house,
    minimum,
    shapes,
    score: (win) => scoreWin(win, { shapes, limit, fanOf: (reading) => faanOf(reading, limit) }),
    basePayment: 0,
    payments({ winner, from, score }) {
      const shares = (seat: Wind): number => (from === undefined ? 2 : seat === from ? discarder : bystander);
      return collected(winner, (seat) => shares(seat) * shareOf(score.points, house));
    },
    passesDeal: (victory) => victory !== undefined && victory.winner !== 0,
    // Nobody changes chairs between rounds.
    seating: WINDS.map((wind) => WINDS.map(() => wind)),
  };
}

/** With the usual house. A game's own rules come from `rulesetOf`. */
export const RULESETS: Readonly<Record<RulesetId, Ruleset>> = {
  casual: CASUAL,
  "hong-kong": hongKong(USUAL_HOUSE),
  mcr: CHINESE_OFFICIAL,
};

export const rulesetOf = ({ ruleset, house }: RulesChoice): Ruleset =>
  ruleset === "hong-kong" && house ? hongKong(house) : RULESETS[ruleset];

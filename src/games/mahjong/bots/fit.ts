// The weights that scripts/mahjong/fit.ts found, and the sums that use them.
import { logistic } from "../../../core/logistic";
import type { Ruleset } from "../rules/rulesets";
import FITTED from "./fitted.json";
import type { Popularity } from "./intent";

/** By the name of a sign, in the order of its table. */
export type Weights = Readonly<Record<string, number>>;

export interface Fit {
  readonly popularity: Popularity;
  /** The mean of a win's points. */
  readonly usualPoints: number;
  readonly ready: Weights;
  readonly points: Weights;
  readonly waits: Weights;
  readonly holds: Weights;
  readonly wins: Weights;
}

export type FitName = "casual" | "mcr" | "hong-kong" | "hong-kong-low";

/** With a minimum of 0 or 1 faan nearly any hand wins, which makes it another game. */
const fitNameOf = ({ id, minimum }: Ruleset): FitName => (id === "hong-kong" && minimum < 3 ? "hong-kong-low" : id);

export const fitOf = (ruleset: Ruleset): Fit => (FITTED as Record<FitName, Fit>)[fitNameOf(ruleset)];

const lists = new WeakMap<Weights, readonly number[]>();

export function weighed(weights: Weights, signs: readonly number[]): number {
  if (!lists.has(weights)) lists.set(weights, Object.values(weights));
  return (lists.get(weights) as number[]).reduce((sum, weight, i) => sum + weight * signs[i], 0);
}

export const chanceFrom = (weights: Weights, signs: readonly number[]): number => logistic(weighed(weights, signs));

// Most fan need something that most hands lack. Asking for each such thing once spares three quarters of the fan's tests.
import { type Reading, Trait } from "./reading";

export const NEEDS = [
  "odd shape",
  "a pung",
  "an honor pung",
  "three pungs",
  "a kong",
  "no chow",
  "four chows",
  "one suit",
  "no honor",
  "few ranks",
  "an event",
  "one wait",
  "no claim",
  "a self-draw",
  "no pung",
  "a suit missing",
] as const;

export type Need = (typeof NEEDS)[number];

/** A bit for each of `NEEDS` that the hand meets. */
export function needsMet(hand: Reading): number {
  const { win, pungs, chows, traits } = hand;
  const hasNoHonor = (traits & (Trait.wind | Trait.dragon)) === 0;
  const ranks = traits & (Trait.characters - 1);
  return (
    Number(hand.shape !== "sets") |
    (Number(pungs.length > 0) << 1) |
    (Number(hand.windPungs + hand.dragonPungs > 0) << 2) |
    (Number(pungs.length >= 3) << 3) |
    (Number(hand.kongs > 0) << 4) |
    (Number(chows.length === 0) << 5) |
    (Number(chows.length === 4) << 6) |
    (Number(hand.suits === 1) << 7) |
    (Number(hasNoHonor) << 8) |
    // They lie within four ranks.
    (Number(hasNoHonor && ranks >> 12 < (ranks & -ranks)) << 9) |
    (Number(Boolean(win.lastTile || win.kongEvent || win.fourthTile)) << 10) |
    (Number(hand.wait !== undefined) << 11) |
    (Number(hand.claimed === 0) << 12) |
    (Number(Boolean(win.selfDrawn)) << 13) |
    (Number(pungs.length === 0) << 14) |
    (Number(hand.suits < 3) << 15)
  );
}

import { lowestBit } from "../../../../core/bits";
import type { Tile } from "../../../../tiles/tiles";
import { NEEDS, needsMet } from "./needs";
import type { Reading } from "./reading";
import { type FanId, joinedFan, RULE_BOOK } from "./rule-book";

export interface ScoredFan {
  readonly id: FanId;
  /** For each time that it counts. */
  readonly points: number;
  readonly count: number;
}

const PLACES = new Map<FanId, number>(RULE_BOOK.map(({ id }, place) => [id, place]));
const placeOf = (id: FanId): number => PLACES.get(id) as number;

/** The rule book with every entry in one layout and exclusions by place, since the loop over it is the scorer's hot path. */
const ENTRIES = RULE_BOOK.map((fan) => {
  const { test, needs } = "test" in fan && !fan.joins ? fan : {};
  const excludes = (fan.excludes ?? []).map(placeOf);
  return { id: fan.id, points: fan.points, test, needs: needs ? 1 << NEEDS.indexOf(needs) : 0, excludes };
});

/** A set of fan is three words, with a bit for each place in the rule book. */
const WORDS = 3;

/** Hands meet only a few thousand different sets of needs. */
const knownCandidates = new Map<number, number[]>();

/** The fan that are worth testing on a hand that meets these needs. */
function candidatesFor(met: number): number[] {
  const words = Array<number>(WORDS).fill(0);
  for (const [place, { test, needs }] of ENTRIES.entries())
    if (test && !(needs & ~met)) words[place >> 5] |= 1 << place;
  knownCandidates.set(met, words);
  return words;
}

const NO_PLACES: readonly number[] = [];

/** Fewer than 90,000 choices of sets exist, and hands keep to a few thousand. */
const knownJoins = new Map<number, readonly number[]>();

function joinedPlaces(kind: "chows" | "pungs", sets: readonly Tile[]): readonly number[] {
  if (sets.length < 2) return NO_PLACES;
  let key = kind === "chows" ? 1 : 2;
  for (const tile of sets) key = (key << 6) | tile;
  let places = knownJoins.get(key);
  if (!places) {
    places = joinedFan(kind, sets).map(({ id }) => placeOf(id));
    knownJoins.set(key, places);
  }
  return places;
}

const pending = new Int32Array(WORDS);
const timesJoined = new Int32Array(ENTRIES.length);

function join(places: readonly number[]): void {
  for (const place of places) {
    timesJoined[place] = pending[place >> 5] & (1 << place) ? timesJoined[place] + 1 : 1;
    pending[place >> 5] |= 1 << place;
  }
}

/** The fan of one reading, greatest first. A fan that is itself excluded excludes nothing. */
export function fanOf(hand: Reading): ScoredFan[] {
  const met = needsMet(hand);
  const candidates = knownCandidates.get(met) ?? candidatesFor(met);
  for (let word = 0; word < WORDS; word++) pending[word] = candidates[word];
  join(joinedPlaces("chows", hand.chows));
  join(joinedPlaces("pungs", hand.pungs));

  const scored: ScoredFan[] = [];
  for (let word = 0; word < WORDS; word++) {
    while (pending[word] !== 0) {
      const place = 32 * word + lowestBit(pending[word]);
      pending[word] ^= 1 << place;
      const { id, points, test, excludes } = ENTRIES[place];
      const count = test ? test(hand) : timesJoined[place];
      if (count === false || count === 0) continue;
      scored.push({ id, points, count: count === true ? 1 : count });
      for (let i = 0; i < excludes.length; i++) pending[excludes[i] >> 5] &= ~(1 << excludes[i]);
    }
  }
  return scored;
}

const FALLBACKS = RULE_BOOK.filter((fan) => "testOthers" in fan);

/** Adds Chicken Hand to a hand that has earned nothing else. */
export function withFallback(scored: ScoredFan[]): ScoredFan[] {
  const fan = scored.length > 1 ? undefined : FALLBACKS.find(({ testOthers }) => testOthers(scored));
  return fan ? [{ id: fan.id, points: fan.points, count: 1 }, ...scored] : scored;
}

export const totalOf = (fan: readonly ScoredFan[]): number =>
  fan.reduce((sum, { points, count }) => sum + points * count, 0);

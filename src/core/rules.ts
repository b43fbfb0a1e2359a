import type { Refusal } from "./refusal";

/** A place at the table, counted from 0. A puzzle has only seat 0. */
export type SeatNumber = number;

export type Outcome =
  | { readonly kind: "solved" }
  | { readonly kind: "draw" }
  | { readonly kind: "win"; readonly winner: SeatNumber; readonly payments?: readonly number[] };

/** The types of one game. All but the state are plain data that survives JSON. */
export interface GameTypes {
  /** All that is settled before the first move, such as a level or a shuffled wall. */
  readonly setup: unknown;
  /** The part of the setup that is no secret. */
  readonly shownSetup: unknown;
  readonly state: unknown;
  readonly move: unknown;
  readonly view: unknown;
  /** Something that a move brought about, such as `{ kind: "joined", length: 7 }`. */
  readonly event: { readonly kind: string };
}

/** What a move leads to, and what happened on the way, in order. */
export interface Step<G extends GameTypes> {
  readonly state: G["state"];
  readonly events: readonly G["event"][];
}

/** What every game is. All of it is pure. */
export interface Rules<G extends GameTypes> {
  start(setup: G["setup"]): G["state"];
  /** Several seats while a mahjong discard can be claimed, and none once play is over. */
  toAct(state: G["state"]): readonly SeatNumber[];
  play(state: G["state"], seat: SeatNumber, move: G["move"]): Step<G> | Refusal;
  /** A short cut for replaying a long save: the state that these moves lead to. If it gives nothing, they are played. */
  skip?(state: G["state"], moves: readonly G["move"][]): G["state"] | undefined;
  outcome(state: G["state"]): Outcome | undefined;

  // These three are all that a seat ever learns.
  showSetup(setup: G["setup"]): G["shownSetup"];
  view(state: G["state"], seat: SeatNumber): G["view"];
  /** The event as this seat saw it, if it saw it at all. Without this, every seat sees every event whole. */
  witness?(event: G["event"], seat: SeatNumber): G["event"] | undefined;
}

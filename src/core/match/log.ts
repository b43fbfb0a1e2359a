import { accepted, isRefusal, type Refusal, refuse } from "../refusal";
import type { GameTypes, Rules, SeatNumber, Step } from "../rules";

/** `auto` marks a move that no person decided: a bot's, or one that a setting made. */
export interface Play<Move> {
  readonly seat: SeatNumber;
  readonly move: Move;
  readonly auto?: boolean;
}

export type Entry<Move> = Play<Move> | "restart";

/** Everything played so far, and how much of it stands. The entries past `position` can be redone. */
export interface Log<G extends GameTypes> {
  readonly entries: readonly Entry<G["move"]>[];
  readonly position: number;
  readonly state: G["state"];
  /** The state after every `STRIDE` entries, from the start on. Undo replays from the nearest. */
  readonly checkpoints: readonly G["state"][];
}

const STRIDE = 64;

export const startLog = <G extends GameTypes>(state: G["state"]): Log<G> => ({
  entries: [],
  position: 0,
  state,
  checkpoints: [state],
});

function apply<G extends GameTypes>(
  rules: Rules<G>,
  start: G["state"],
  state: G["state"],
  entry: Entry<G["move"]>,
): Step<G> | Refusal {
  return entry === "restart" ? { state: start, events: [] } : rules.play(state, entry.seat, entry.move);
}

/** Plays an entry, and drops whatever could have been redone. */
export function append<G extends GameTypes>(
  rules: Rules<G>,
  log: Log<G>,
  entry: Entry<G["move"]>,
): { readonly log: Log<G>; readonly events: readonly G["event"][] } | Refusal {
  const step = apply(rules, log.checkpoints[0], log.state, entry);
  if (isRefusal(step)) return step;
  const { state, events } = step;
  const position = log.position + 1;
  const checkpoints = log.checkpoints.slice(0, Math.floor(log.position / STRIDE) + 1);
  if (position % STRIDE === 0) checkpoints.push(state);
  return { log: { entries: [...log.entries.slice(0, log.position), entry], position, state, checkpoints }, events };
}

export function seek<G extends GameTypes>(rules: Rules<G>, log: Log<G>, position: number): Log<G> {
  const checkpoint = Math.floor(position / STRIDE);
  const onward = log.position <= position && log.position >= checkpoint * STRIDE;
  let state = onward ? log.state : log.checkpoints[checkpoint];
  for (const entry of log.entries.slice(onward ? log.position : checkpoint * STRIDE, position)) {
    ({ state } = accepted(apply(rules, log.checkpoints[0], state, entry)));
  }
  return { ...log, position, state };
}

/** Rebuilds a stored log, checking every entry against the rules. */
export function rebuildLog<G extends GameTypes>(
  rules: Rules<G>,
  start: G["state"],
  entries: readonly Entry<G["move"]>[],
  position: number,
): Log<G> | Refusal {
  if (position > entries.length) return refuse("damaged");
  const checkpoints = [start];
  let state = start;
  for (let first = 0; first < entries.length; first += STRIDE) {
    const stretch = entries.slice(first, first + STRIDE);
    const after = replayed(rules, start, state, stretch);
    if (!after) return refuse("damaged");
    state = after;
    if (stretch.length === STRIDE) checkpoints.push(state);
  }
  return seek(rules, { entries, position: entries.length, state, checkpoints }, position);
}

/** Nothing if the rules refuse one of the entries. */
function replayed<G extends GameTypes>(
  rules: Rules<G>,
  start: G["state"],
  before: G["state"],
  entries: readonly Entry<G["move"]>[],
): G["state"] | undefined {
  const plays = entries.filter((entry) => entry !== "restart");
  const skipped =
    plays.length === entries.length &&
    rules.skip?.(
      before,
      plays.map(({ move }) => move),
    );
  if (skipped) return skipped;
  let state = before;
  for (const entry of entries) {
    const step = apply(rules, start, state, entry);
    if (isRefusal(step)) return undefined;
    ({ state } = step);
  }
  return state;
}

const isDecision = (entry: Entry<unknown>): boolean => entry === "restart" || !entry.auto;

/** Where undo leads: to just before a person's last decision. */
export function undoPosition({ entries, position }: Log<GameTypes>): number | undefined {
  const last = entries.findLastIndex((entry, index) => index < position && isDecision(entry));
  return last < 0 ? undefined : last;
}

/** Where redo leads: past the next decision and the automatic moves that followed it. */
export function redoPosition({ entries, position }: Log<GameTypes>): number | undefined {
  if (position === entries.length) return undefined;
  const next = entries.findIndex((entry, index) => index > position && isDecision(entry));
  return next < 0 ? entries.length : next;
}

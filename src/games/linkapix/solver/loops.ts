// The solver's inner loops are WebAssembly, from assembly/linkapix/. Only numbers pass in and out.
import type { Clue } from "../rules/puzzle";
import bytes from "./loops-module.json" with { type: "json" };

/** A cell as one number: its place in reading order, on a grid with a wall around it. A clue is known by its spot. */
export type Spot = number;

/** A spot's owner is one of these, or the clue that has reserved it. */
export const FREE = 0;
export const WALL = -1;

/** Equal for two clues exactly when they match. */
export const kindOf = ({ length, colour }: Clue): number => length + 32 * colour;

/** How a stretch of work ends. Its `allowance` is in cells looked at, and past that it is `PAUSED`. */
export const FAILED = 0;
export const DONE = 1;
export const PAUSED = 2;
type State = typeof FAILED | typeof DONE | typeof PAUSED;

type Flag = 0 | 1;

interface Position {
  /** The addresses of two tables with a word for each spot. What is written straight to them cannot be undone. */
  ownersAt(): number;
  kindsAt(): number;
  setOwner(spot: Spot, owner: number): void;
  setKind(spot: Spot, kind: number): void;
  /** 0 where there is no clue. */
  lengthOf(spot: Spot): number;
  isOpen(clue: Spot): Flag;
  /** Whether a line was drawn from this end. */
  startsLine(clue: Spot): Flag;
  /** How many lines had been drawn when this spot was painted, or 0 if it has not been. */
  turnAt(spot: Spot): number;
  /** How many routes are left. It is below 0 until they have been listed. */
  countOf(clue: Spot): number;
  /** A spot of the first of those routes, which is the line if one was drawn. */
  routeSpot(clue: Spot, index: number): Spot;
  /** A state to come back to, once. Undoing also empties the agenda. */
  mark(): number;
  undo(mark: number): void;
  /** Cells looked at so far: the measure of every budget. */
  work(): number;
  /** The memory in use in the parts that grow. */
  bytes(): number;
}

/** Listing a clue's routes stops at `maxRoutes` or `maxSteps`, and then their count is below 0. */
interface Steps {
  /** Puts a clue on the agenda; or every clue that might route through a spot, but for the one that has taken it. */
  wake(clue: Spot): void;
  wakeWatchers(spot: Spot, taker: Spot): void;
  /** Takes a clue off the agenda, or gives 0. */
  takeDue(): Spot;
  /** Applies A, and perhaps B, to the agenda. It has `FAILED` when a clue is left without a route. */
  settle(reserves: boolean, maxRoutes: number, maxSteps: number, allowance: number): State;
  /** Brings the clue's routes up to date. */
  countRoutes(clue: Spot, maxRoutes: number, maxSteps: number): number;
  /** B and C, for one clue. Each says whether it found anything. */
  reserve(clue: Spot): Flag;
  dropStrandingRoutes(clue: Spot, maxRoutes: number): Flag;
  /** Lists routes afresh, and keeps them only until the next call. `listedSpot` reads them, end to end. */
  listRoutes(clue: Spot, maxRoutes: number, maxSteps: number): number;
  listedSpot(index: number): Spot;
}

/** Each of these searches works on the clues in hand. It is begun, and then carried on for as long as it pauses. */
interface Searches {
  /** Makes room for so many clues in hand, and gives the address to write them at, a word each. */
  handOf(size: number): number;
  /** Whether the colours of a chessboard show that one must be left over. */
  hasOddClueInHand(): Flag;
  /** C is tried on clues with at most `trials` routes. */
  beginDeducing(reserves: boolean, maxRoutes: number, maxSteps: number, trials: number): void;
  deduce(allowance: number): State;
  /** Divides the open clues into components that share no cell. The guesser and the packer then take one at a time. */
  split(): void;
  componentOf(clue: Spot): number;
  beginGuessing(): void;
  /** It is `DONE` when the grid holds a solution, which may be one that came up before. */
  guess(allowance: number): State;
  /** Steps away from that solution, and says whether there might be another. */
  rejectGuesses(): Flag;
  /** The packer works on its own copy of the grid, as it was at the split. */
  beginPacking(): void;
  pack(allowance: number): Flag;
  startsPackedLine(clue: Spot): Flag;
  /** The next spot of a packed line, or 0. */
  packedAfter(spot: Spot): Spot;
  /** Whether one packed line could go another way with the rest left as they are. */
  hasSlack(): Flag;
}

export interface Loops extends Position, Steps, Searches {
  readonly memory: { readonly buffer: ArrayBuffer };
}

interface Exports extends Loops {
  setUp(stride: number, area: number): void;
  explain(): void;
  notedSpot(index: number): Spot;
}

/** Is told what B and C find, so that it can be told to a player. */
export interface Recorder {
  /** Every route of the clue uses all of these spots. */
  needsAll(clue: Spot, spots: readonly Spot[]): void;
  /** Every route of the clue uses at least one of these spots. */
  needsOne(clue: Spot, spots: readonly Spot[]): void;
}

// Before version 115, Chrome compiles a module of this size only in a worker, so the page must not import this file.
const compiled = new WebAssembly.Module(Uint8Array.from(bytes));

/** An empty grid in a memory of its own, which is collected when nothing holds it. */
export function startLoops(stride: number, area: number, recorder?: Recorder): Loops {
  const noted = (size: number): Spot[] => Array.from({ length: size }, (_, index) => loops.notedSpot(index));
  const deducer = {
    needsAll: (clue: Spot, size: number): void => recorder?.needsAll(clue, noted(size)),
    needsOne: (clue: Spot, size: number): void => recorder?.needsOne(clue, noted(size)),
  };
  const loops = new WebAssembly.Instance(compiled, { deducer }).exports as unknown as Exports;
  loops.setUp(stride, area);
  if (recorder) loops.explain();
  return loops;
}

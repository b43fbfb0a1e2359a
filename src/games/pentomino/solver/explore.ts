// Every tiling of a packing. Near the root it branches where there is least choice, which is slow for each piece
// but sees trouble anywhere on the board. Near the leaves it sweeps, which is blind but hundreds of times quicker.
// Where to change over is learnt as it goes, from what positions with as many pieces to go have cost so far.
import type { Search } from "../../../core/search";
import { PIECES } from "../rules/pieces";
import type { Tiling } from "../rules/placement";
import { choicesAt, isHopeless, piecesToGo } from "./choices";
import { DeadEnds } from "./dead-ends";
import { type Effort, isPauseDue, spendOnPiece } from "./effort";
import { Endgame, type Endings } from "./endgame";
import type { OrientationSet } from "./orientations";
import type { Fit, Packing } from "./packing";
import { MAX_SWEEP_PIECES } from "./sweep";

interface Quest {
  /** The search gives up when `effort.work` passes this. */
  readonly limit: number;
  /** Whether the first tiling will do. */
  readonly justOne?: boolean;
  readonly forbidden?: OrientationSet;
  /** The fits of a known tiling, tried first so that the search begins among solutions and not in a vast dead end. */
  readonly guide?: ReadonlySet<Fit>;
  /** What earlier searches of this packing, with the same orientations forbidden, have ruled out. */
  readonly deadEnds?: DeadEnds;
  /** Has the last word at each fork: the fits to try there, from last to first. Every tiling must hold just one of them. */
  revise?(choices: Fit[]): Search<void, Fit[]>;
  /** Is offered each tiling, for the length of the call. */
  visit(fits: () => Fit[]): void;
}

/** Positions that cost less than this on average are swept. */
const WORTH_SWEEPING = 50_000;
/** A sweep that overruns this is thrown away, and its position is branched on. */
const SWEEP_BUDGET = 600_000;
/** A dead end that cost less than this is not remembered. */
const WORTH_KEEPING = 2000;
/** How many pieces to go are swept until there is something to go by. A plain box hides less trouble. */
const firstSwept = ({ density }: Packing): number => (density > 0.9 ? 11 : 9);

interface Fork {
  readonly choices: Fit[];
  readonly workBefore: number;
  readonly foundBefore: number;
}

/** What became of a position: the fits to try in it, or the ways to finish it. */
type Findings = { readonly choices: Fit[] } | Endings;

const DEAD_END: Findings = { count: 0, fitsOf: () => [] };
const FINISHED: Findings = { count: 1, fitsOf: () => [] };

/** Returns false if it gave up. Either way the packing is left as it was, but for the forbidden orientations. */
export function* explore(packing: Packing, quest: Quest, effort: Effort): Search<void, boolean> {
  const { limit, justOne = false, forbidden = [0, 0], guide } = quest;
  // With no more than one set to go, the sweep takes over before positions come round again.
  const deadEnds = quest.deadEnds ?? (piecesToGo(packing) > PIECES.length ? new DeadEnds(packing) : undefined);
  packing.forbid(forbidden);
  const endgame = new Endgame(packing, forbidden);
  const usualWork: number[] = Array(firstSwept(packing) + 1).fill(0);
  const learn = (toGo: number, work: number): void => {
    if (toGo <= MAX_SWEEP_PIECES) usualWork[toGo] = (7 * (usualWork[toGo] ?? work) + work) / 8;
  };

  const examine = (): Findings => {
    const toGo = piecesToGo(packing);
    if (toGo === 0) return FINISHED;
    const square = packing.tightest();
    if (packing.options[square] === 0 || isHopeless(packing) || deadEnds?.has()) return DEAD_END;
    if ((usualWork[toGo] ?? WORTH_SWEEPING) < WORTH_SWEEPING) {
      const { attempts, endings } = endgame.play(toGo, justOne ? 1 : Number.POSITIVE_INFINITY, SWEEP_BUDGET);
      effort.attempts += attempts;
      effort.work += attempts;
      learn(toGo, attempts);
      if (endings?.count === 0 && attempts > WORTH_KEEPING) deadEnds?.add();
      if (endings) return endings;
    }
    const choices = choicesAt(packing, square);
    return { choices: guide ? choices.sort((a, b) => Number(guide.has(a)) - Number(guide.has(b))) : choices };
  };

  const depth = packing.placed.length;
  const forks: Fork[] = [];
  let found = 0;
  try {
    while (effort.work <= limit) {
      const findings = examine();
      if ("choices" in findings) {
        const workBefore = effort.work;
        const choices = quest.revise ? yield* quest.revise(findings.choices) : findings.choices;
        forks.push({ choices, workBefore, foundBefore: found });
      } else if (findings.count > 0) {
        if (!(yield* visitAll(packing, findings, quest, effort))) return false;
        if (justOne) return true;
        found += findings.count;
      }
      // Backs up to the latest fork that has a choice left.
      for (; ; forks.pop()) {
        if (forks.length === 0) return true;
        if (packing.placed.length === depth + forks.length) packing.lift();
        const { choices, workBefore, foundBefore } = forks[forks.length - 1];
        if (choices.length > 0) break;
        learn(piecesToGo(packing), effort.work - workBefore);
        if (found === foundBefore && effort.work - workBefore > WORTH_KEEPING) deadEnds?.add();
      }
      packing.place(forks[forks.length - 1].choices.pop() as Fit);
      spendOnPiece(effort, packing);
      if (isPauseDue(effort)) yield;
    }
    return false;
  } finally {
    while (packing.placed.length > depth) packing.lift();
  }
}

/** A tiling, or that there is none, or that the search gave up. */
export type Attempt = Tiling | "none" | "unknown";

export function* firstTiling(
  packing: Packing,
  limit: number,
  effort: Effort,
  aids: Pick<Quest, "deadEnds" | "revise"> = {},
): Search<void, Attempt> {
  let tiling: Tiling | undefined;
  const visit = (fits: () => Fit[]): void => {
    tiling = fits().map((fit) => packing.placementOf(fit));
  };
  const complete = yield* explore(packing, { ...aids, limit, justOne: true, visit }, effort);
  return tiling ?? (complete ? "none" : "unknown");
}

/** One sweep can find more tilings of a large board than can be looked at without a pause. Returns false if it gave up. */
function* visitAll(
  { placed, squares }: Packing,
  { count, fitsOf }: Endings,
  quest: Quest,
  effort: Effort,
): Search<void, boolean> {
  let ending = 0;
  const fits = (): Fit[] => placed.concat(fitsOf(ending));
  for (; ending < count; ending++) {
    if (ending > 0 && effort.work > quest.limit) return false;
    quest.visit(fits);
    effort.work += squares.length;
    if (isPauseDue(effort)) yield;
  }
  return true;
}

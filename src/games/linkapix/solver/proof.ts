import type { Cell } from "../../../core/grid";
import { FREE, type Recorder, type Spot } from "./loops";
import type { SearchGrid } from "./search-grid";

/** What one number's routes have in common. It can be checked from the board and from the steps that it is `given`. */
export interface Inference {
  /**
   * Every route of the number uses all of the cells (B), ends at the one cell (B), or uses at least one of the cells,
   * so that no other line may take them all (C).
   */
  readonly kind: "needs-all" | "needs-twin" | "needs-one";
  readonly number: Cell;
  readonly cells: readonly Cell[];
  /** The places, among a proof's steps, of the earlier ones that this rests on. */
  readonly given: readonly number[];
}

/** Why a number has one route left. With no steps, the board alone shows it. */
export interface Proof {
  readonly steps: readonly Inference[];
  readonly given: readonly number[];
}

/** Something that the deducer found. `needs-all` is kept cell by cell, since a proof may want only some of them. */
interface Fact {
  readonly kind: Inference["kind"];
  readonly clue: Spot;
  readonly spots: readonly Spot[];
  /** Facts that were found together, and make one step, share a time. */
  readonly time: number;
}

type Route = readonly Spot[];

/** Beyond the deducer's own limits, so that whatever it could list is listed again here. */
const [MOST_ROUTES, MOST_STEPS] = [2048, 400_000];

/** Notes all that a deducer finds, most of which is beside the point, and then picks out what one line rests on. */
export class Prover implements Recorder {
  private readonly facts: Fact[] = [];
  private readonly known = new Set<string>();

  /** `grid` is the position as the player sees it, and not the one that the deducer writes on. */
  constructor(private readonly grid: SearchGrid) {}

  needsAll(clue: Spot, spots: readonly Spot[]): void {
    const time = 2 * this.facts.length;
    for (const spot of spots) {
      const isTwin = this.grid.loops.lengthOf(spot) > 0;
      this.facts.push({
        kind: isTwin ? "needs-twin" : "needs-all",
        clue,
        spots: [spot],
        time: time + (isTwin ? 0 : 1),
      });
    }
  }

  needsOne(clue: Spot, spots: readonly Spot[]): void {
    const key = `${clue} ${spots.toSorted()}`;
    if (!this.known.has(key)) this.facts.push({ kind: "needs-one", clue, spots, time: 2 * this.facts.length });
    this.known.add(key);
  }

  /** Works back from a clue that is down to one route, through the facts that each claim cannot do without. */
  prove(clue: Spot): Proof {
    const wanted = new Set<Fact>();
    const last = this.premises(clue, this.facts, wanted, (routes) => routes.length === 1);
    const steps: { facts: Fact[]; premises: Fact[] }[] = [];
    for (const time of new Set(this.facts.map((fact) => fact.time).sort((a, b) => b - a))) {
      const facts = [...wanted].filter((fact) => fact.time === time);
      if (facts.length === 0) continue;
      const earlier = this.facts.filter((fact) => fact.time < time);
      const holds = (routes: readonly Route[]): boolean =>
        routes.every((route) => facts.every(({ spots }) => spots.some((spot) => route.includes(spot))));
      steps.unshift({ facts, premises: this.premises(facts[0].clue, earlier, wanted, holds) });
    }

    const placesOf = (premises: readonly Fact[]): number[] =>
      steps.flatMap(({ facts }, place) => (facts.some((fact) => premises.includes(fact)) ? place : []));
    return {
      steps: steps.map(({ facts, premises }) => ({
        kind: facts[0].kind,
        number: this.grid.cellOf(facts[0].clue),
        cells: facts.flatMap(({ spots }) => spots.map((spot) => this.grid.cellOf(spot))),
        given: placesOf(premises),
      })),
      given: placesOf(last),
    };
  }

  /** Drops one fact after another for as long as a claim about the clue's routes holds, and adds the rest to `wanted`. */
  private premises(
    clue: Spot,
    facts: readonly Fact[],
    wanted: Set<Fact>,
    claim: (routes: readonly Route[]) => boolean,
  ): Fact[] {
    const follows = (given: readonly Fact[]): boolean => {
      const routes = this.routesOf(clue, given);
      return routes !== undefined && claim(routes);
    };
    if (follows([])) return [];

    let kept = facts.filter((fact) => fact.clue !== clue && fact.spots.every((spot) => this.canReach(clue, spot)));
    // A late fact has the longest story behind it, and one that is wanted anyway adds no step. Whole steps go first.
    const order = kept.toReversed().sort((a, b) => Number(wanted.has(a)) - Number(wanted.has(b)));
    const steps = [...new Set(order.map(({ time }) => time))].map((time) => order.filter((fact) => fact.time === time));
    for (const dropped of [...steps, ...order.map((fact) => [fact])]) {
      const fewer = kept.filter((fact) => !dropped.includes(fact));
      if (fewer.length < kept.length && follows(fewer)) kept = fewer;
    }
    for (const fact of kept) wanted.add(fact);
    return kept;
  }

  private canReach(clue: Spot, spot: Spot): boolean {
    const [[x, y], [otherX, otherY]] = [this.grid.cellOf(clue), this.grid.cellOf(spot)];
    return Math.abs(x - otherX) + Math.abs(y - otherY) < this.grid.loops.lengthOf(clue);
  }

  /** The routes that these facts leave to a clue, or nothing if there are too many to list. */
  private routesOf(clue: Spot, given: readonly Fact[]): Route[] | undefined {
    const { loops } = this.grid;
    const reserved = given.filter(({ kind }) => kind !== "needs-one");
    for (const { clue: owner, spots } of reserved) loops.setOwner(spots[0], owner);
    const count = loops.listRoutes(clue, MOST_ROUTES, MOST_STEPS);
    for (const { spots } of reserved) loops.setOwner(spots[0], FREE);
    if (count < 0) return undefined;

    const length = loops.lengthOf(clue);
    const shared = given.filter(({ kind }) => kind === "needs-one");
    const cutsOff = (route: Route, fact: Fact): boolean =>
      !route.includes(fact.clue) && fact.spots.every((spot) => route.includes(spot));
    const routes: Route[] = [];
    for (let start = 0; start < count * length; start += length) {
      const route: Spot[] = [];
      for (let i = start; i < start + length; i++) route.push(loops.listedSpot(i));
      if (!shared.some((fact) => cutsOff(route, fact))) routes.push(route);
    }
    return routes;
  }
}

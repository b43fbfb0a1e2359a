import { zeros } from "./arrays";
import { Grid, LENGTHS, Spot } from "./grid";
import { RouteFinder } from "./route-finder";

/** After n steps a beginning is on one of at most (n + 1)² cells, and this is more than their sum. */
const MOST_NODES = (LENGTHS * LENGTHS * LENGTHS) / 3;

/**
 * Finds a cheap route for a clue that has too many to compare. Step by step it keeps one beginning for each cell, the
 * cheapest, so the work grows with the area and not with the number of routes. The very cheapest may be missed.
 *
 * A beginning is a node: the spot that it has reached, its price so far, and the node that it came from.
 */
export class Router {
  private readonly spots: StaticArray<u16> = zeros<u16>(MOST_NODES);
  private readonly prices: StaticArray<i32> = zeros<i32>(MOST_NODES);
  private readonly parents: StaticArray<u16> = zeros<u16>(MOST_NODES);
  /** The node that last reached each spot. It is of this step only if it is among the newest and has that spot. */
  private readonly nodeAt: StaticArray<u16>;
  private readonly route: StaticArray<u16> = zeros<u16>(LENGTHS);

  /** `tolls` has the price of each spot. */
  constructor(
    private readonly grid: Grid,
    private readonly finder: RouteFinder,
    private readonly tolls: StaticArray<i32>,
  ) {
    this.nodeAt = zeros<u16>(grid.area);
  }

  /** Writes the route at the grid's `top`. False if the beginnings that were kept all shut themselves in. */
  findCheapRoute(clue: Spot): bool {
    this.finder.flood(clue);
    let node = this.spread(clue, this.finder.toEnd);
    this.finder.drain();
    if (node === 0) return false;
    const length = this.grid.lengthOf(clue);
    for (let i = length - 1; i >= 0; i--, node = this.parents[node]) this.route[i] = this.spots[node];
    this.grid.storeRoute(0, this.route, length);
    return true;
  }

  /** The cheapest node that has come the whole way, or 0. */
  private spread(clue: Spot, toEnd: StaticArray<u8>): i32 {
    const spots = this.spots;
    const prices = this.prices;
    let first = 0;
    let size = 1;
    spots[0] = <u16>clue;
    for (let left = this.grid.lengthOf(clue) - 2; left >= 0; left--) {
      const newest = size;
      for (let node = first; node < newest; node++) {
        for (let turn = 0; turn < 4; turn++) {
          const next = this.grid.steps[turn] + spots[node];
          if (<i32>toEnd[next] > left || (toEnd[next] === 0 && left > 0)) continue;
          const price = prices[node] + this.tolls[next];
          const rival = <i32>this.nodeAt[next];
          const isRivalled = rival >= newest && rival < size && spots[rival] === next;
          if ((isRivalled && prices[rival] <= price) || this.hasUsed(node, next)) continue;
          const own = isRivalled ? rival : size++;
          spots[own] = <u16>next;
          prices[own] = price;
          this.parents[own] = <u16>node;
          this.nodeAt[next] = <u16>own;
        }
      }
      first = newest;
    }
    this.grid.work += 16 * size;
    if (first === size) return 0;

    let best = first;
    for (let node = first; node < size; node++) if (prices[node] < prices[best]) best = node;
    return best;
  }

  /** A neighbour of where a beginning has reached is an odd number of steps back along it, if it is on it at all. */
  private hasUsed(node: i32, spot: Spot): bool {
    const parents = this.parents;
    for (let back = parents[node]; back !== 0; back = parents[parents[back]])
      if (this.spots[back] === spot) return true;
    return false;
  }
}

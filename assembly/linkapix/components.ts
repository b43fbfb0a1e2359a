import { zeros } from "./arrays";
import { Deducer } from "./deducer";
import { Spot } from "./grid";

/** The connected components of the open clues, where two are connected if they could want one cell. */
export class Components {
  /** A union-find over spots, in which 0 marks a root. */
  private readonly parent: StaticArray<u16>;

  constructor(deducer: Deducer) {
    const grid = deducer.grid;
    this.parent = zeros<u16>(grid.area);
    for (let clue = 0; clue < grid.area; clue++) {
      if (grid.kind[clue] === 0 || !grid.isOpen(clue)) continue;
      if (grid.count[clue] >= 0) {
        this.join(clue, grid.routes, grid.first[clue], grid.count[clue] * grid.lengthOf(clue));
      } else {
        deducer.finder.flood(clue);
        deducer.finder.drain();
        this.join(clue, deducer.finder.region, 0, deducer.finder.regionSize);
      }
    }
  }

  /** The same spot for all the clues of a component. */
  rootOf(spot: Spot): Spot {
    const parent = this.parent;
    let root = spot;
    for (; parent[root] !== 0; root = parent[root]) parent[root] = parent[parent[root]] || parent[root];
    return root;
  }

  private join(clue: Spot, spots: StaticArray<u16>, start: i32, size: i32): void {
    const root = this.rootOf(clue);
    for (let i = start; i < start + size; i++) {
      const other = this.rootOf(spots[i]);
      if (other !== root) this.parent[other] = <u16>root;
    }
  }
}

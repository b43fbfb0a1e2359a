import { pick, type Random } from "../../../core/random";
import type { Spot } from "./loops";

/** A line of the puzzle being made. */
export type Path = readonly Spot[];

export const BLANK = -1;

/** One rearrangement: the same cells, in other paths. */
export interface Change {
  readonly removed: readonly Path[];
  readonly added: readonly Path[];
}

/** What a path of each length takes from a puzzle's appeal. Beyond these it is 1, so fewer paths are better. */
const COSTS = [0, 8, 1.875, 1.25, 1.125];
const MAX_LINKS = 3;

const costOf = (paths: readonly Path[]): number => paths.reduce((sum, { length }) => sum + (COSTS[length] ?? 1), 0);

export const endsOf = (path: Path): Spot[] => [path[0], path[path.length - 1]];

export const cutAt = (path: Path, index: number): Path[] => [path.slice(0, index), path.slice(index)];

const gainOf = ({ removed, added }: Change): number => costOf(removed) - costOf(added);

/** A picture's painted cells, divided into paths of one colour each. At first every cell is a path of its own. */
export class Cover {
  readonly pathAt: (Path | undefined)[];

  constructor(
    /** By spot. */
    readonly colours: readonly number[],
    private readonly steps: Int32Array,
    private readonly longest: number,
  ) {
    this.pathAt = colours.map((colour, spot) => (colour === BLANK ? undefined : [spot]));
  }

  paths(): Path[] {
    return this.pathAt.filter((path, spot): path is Path => path?.[0] === spot);
  }

  isEnd(spot: Spot): boolean {
    const path = this.pathAt[spot];
    return path !== undefined && (path[0] === spot || path[path.length - 1] === spot);
  }

  isLaid(path: Path): boolean {
    return this.pathAt[path[0]] === path;
  }

  /** Whether this is a 1 beside a cell of its own colour, and so might be part of a line. */
  isStray(spot: Spot): boolean {
    return (
      this.pathAt[spot]?.length === 1 && this.steps.some((step) => this.colours[spot + step] === this.colours[spot])
    );
  }

  lay(paths: readonly Path[]): void {
    for (const path of paths) for (const spot of path) this.pathAt[spot] = path;
  }

  /** Grows a 1 at random through other 1s, to a path of at most so many cells. The change is left in place. */
  sprout(spot: Spot, cells: number, random: Random): Change | undefined {
    if (this.pathAt[spot]?.length !== 1) return undefined;
    const path = [spot];
    for (let turn = 0, firstTurn = random.below(4); turn < 4 && path.length < Math.min(cells, this.longest); turn++) {
      const next = path[path.length - 1] + this.steps[(firstTurn + turn) % 4];
      if (this.colours[next] !== this.colours[spot] || this.pathAt[next]?.length !== 1 || path.includes(next)) continue;
      path.push(next);
      turn = -1;
      firstTurn = random.below(4);
    }
    if (path.length === 1) return undefined;
    const removed = path.map((one) => this.pathAt[one] as Path);
    this.lay([path]);
    return { removed, added: [path] };
  }

  /** The change with one of its new paths in two, if it is a gain even so. Either way, the result is left in place. */
  withCut(change: Change, random: Random): Change {
    const long = pick(change.added, random);
    if (long.length < 4) return change;
    const pieces = cutAt(long, 2 + random.below(long.length - 3));
    const cut = { ...change, added: [...change.added.filter((path) => path !== long), ...pieces] };
    if (gainOf(cut) <= 0) return change;
    this.lay(pieces);
    return cut;
  }

  /**
   * Extends the path that ends here into a neighbour, and takes over that neighbour's path from there on. The part
   * that is cut off tries the same in its turn, until the gain passes `wanted`. The change is left in place.
   */
  rearrange(end: Spot, wanted: number, random: Random): Change | undefined {
    const removed: Path[] = [];
    let added: Path[] = [];
    let loose: Spot | undefined = end;
    for (let links = 0; links < MAX_LINKS && loose !== undefined; links++) {
      const link = this.link(loose, random);
      if (!link) break;
      removed.push(...link.removed.filter((path) => !added.includes(path)));
      added = [...added.filter((path) => !link.removed.includes(path)), ...link.added];
      this.lay(link.added);
      if (gainOf({ removed, added }) > wanted) return { removed, added };
      loose = link.added.at(-1)?.at(-1);
    }
    this.lay(removed);
    return undefined;
  }

  /** The last path that it adds ends at the cell that has come loose. */
  private link(end: Spot, random: Random): Change | undefined {
    const own = this.pathAt[end] as Path;
    const head = own[own.length - 1] === end ? own : own.toReversed();
    const firstTurn = random.below(4);
    for (let turn = 0; turn < 4; turn++) {
      const next = end + this.steps[(firstTurn + turn) % 4];
      if (this.colours[next] !== this.colours[end] || next === head[head.length - 2]) continue;
      const other = this.pathAt[next] as Path;
      if (other === own) {
        const cut = head.indexOf(next) + 1;
        return { removed: [own], added: [[...head.slice(0, cut), ...head.slice(cut).reverse()]] };
      }
      const ways = [other, other.toReversed()];
      if (ways[1][0] === next || (other[0] !== next && random.below(2) === 0)) ways.reverse();
      for (const way of ways) {
        const cut = way.indexOf(next);
        if (head.length + way.length - cut > this.longest) continue;
        const joined = [...head, ...way.slice(cut)];
        return { removed: [own, other], added: cut === 0 ? [joined] : [joined, way.slice(0, cut)] };
      }
    }
    return undefined;
  }
}

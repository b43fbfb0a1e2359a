import type { Cell, Size } from "../../../core/grid";
import type { Line, Puzzle } from "../rules/puzzle";
import { FREE, kindOf, type Loops, type Recorder, type Spot, startLoops, WALL } from "./loops";

/** A position and all that is known about it, with the loops that work on it. */
export class SearchGrid {
  readonly loops: Loops;
  /** How many spots there are, the wall's included. */
  readonly area: number;
  /** Up, right, down, left. */
  readonly steps: Int32Array;
  private readonly stride: number;

  constructor({ width, height }: Size, recorder?: Recorder) {
    this.stride = width + 2;
    this.area = this.stride * (height + 2);
    this.steps = Int32Array.of(-this.stride, 1, this.stride, -1);
    this.loops = startLoops(this.stride, this.area, recorder);
  }

  spotOf(cell: Cell): Spot {
    return (cell[1] + 1) * this.stride + cell[0] + 1;
  }

  cellOf(spot: Spot): Cell {
    return [(spot % this.stride) - 1, ((spot / this.stride) | 0) - 1];
  }

  /** The first of the routes that a clue has left. */
  lineOf(clue: Spot): Line {
    const line = new Array<Cell>(this.loops.lengthOf(clue));
    for (let i = 0; i < line.length; i++) line[i] = this.cellOf(this.loops.routeSpot(clue, i));
    return line;
  }

  /** The lines that have been drawn from these clues. */
  linesFrom(clues: readonly Spot[]): Line[] {
    return clues.filter(this.loops.startsLine).map((clue) => this.lineOf(clue));
  }

  paint(lines: readonly Line[]): void {
    const owners = this.wordsAt(this.loops.ownersAt());
    for (const line of lines) for (const cell of line) owners[this.spotOf(cell)] = WALL;
  }

  /** Writes in the puzzle's clues and paints its 1s. Gives the clues that are not painted, in reading order. */
  layOut({ clues }: Puzzle): Spot[] {
    const [owners, kinds] = [this.wordsAt(this.loops.ownersAt()), this.wordsAt(this.loops.kindsAt())];
    const open: Spot[] = [];
    for (let y = 0; y < clues.length; y++) {
      for (let x = 0, spot = this.spotOf([0, y]); x < clues[y].length; x++, spot++) {
        const clue = clues[y][x];
        if (!clue) continue;
        kinds[spot] = kindOf(clue);
        if (clue.length === 1) owners[spot] = WALL;
        if (owners[spot] === FREE) open.push(spot);
      }
    }
    return open;
  }

  takeInHand(clues: readonly Spot[]): void {
    this.wordsAt(this.loops.handOf(clues.length)).set(clues);
  }

  /** The loops' memory from an address on. It is good only until the memory next grows. */
  private wordsAt(address: number): Int32Array {
    return new Int32Array(this.loops.memory.buffer, address);
  }
}

/** The puzzle with its 1s and these lines painted, and the clues that are left to join, in reading order. */
export function searchGridOf(
  puzzle: Puzzle,
  drawn: readonly Line[],
  recorder?: Recorder,
): { grid: SearchGrid; clues: Spot[] } {
  const grid = new SearchGrid(puzzle, recorder);
  grid.paint(drawn);
  return { grid, clues: grid.layOut(puzzle) };
}

// Sets up the inner loop, which is WebAssembly. Its source, assembly/pentomino/sweep.ts, explains each table.
import { COVERING, OF_KIND, ORIENTATIONS } from "./orientations";
import bytes from "./sweep-module.json" with { type: "json" };

type Address = "NEAR_FITS" | "FAR_FITS" | "SHAPES" | "STOCK" | "ALLOWED" | "BOARD" | "PATH";

interface Loop extends Record<Address | "STRIDE" | "BOARD_BYTES", { readonly value: number }> {
  readonly memory: { readonly buffer: ArrayBuffer };
  forgetDeadEnds(): void;
  sweep(pieces: number, budget: number): number;
}

let onTiling: () => boolean;
let lastStock: Int32Array | undefined;

const imports = { sweep: { onTiling: () => onTiling() } };
const loop = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(bytes)), imports)
  .exports as unknown as Loop;
const wordsAt = (name: Address, length: number): Int32Array =>
  new Int32Array(loop.memory.buffer, loop[name].value, length);

export const STRIDE = loop.STRIDE.value;
export const MAX_SWEEP_WIDTH = STRIDE - 1;
export const MAX_SWEEP_PIECES = 32;

/** The caller sets the bit of each open cell, numbered along rows of `STRIDE`. The first row must have one. */
export const sweptBoard = wordsAt("BOARD", loop.BOARD_BYTES.value / 4);

const stockWords = wordsAt("STOCK", OF_KIND.length / 2);
const allowedWords = wordsAt("ALLOWED", 2);
const path = wordsAt("PATH", MAX_SWEEP_PIECES);

/** For each pattern of open cells in a run of `REACH`, the orientations that need no closed one: two words a pattern. */
function fillFits(name: Address, first: number, count: number): void {
  const table = wordsAt(name, 2 << count).fill(-1);
  for (let i = table.length - 3; i >= 0; i--) {
    const closed = ~(i >> 1) & ((i >> 1) + 1);
    table[i] = table[i + 2 * closed] & ~COVERING[2 * (first + 31 - Math.clz32(closed)) + (i & 1)];
  }
}

fillFits("NEAR_FITS", 1, 11);
fillFits("FAR_FITS", 12, 9);
for (const [i, { kind, cells }] of ORIENTATIONS.entries()) {
  const shape = wordsAt("SHAPES", 6 * ORIENTATIONS.length).subarray(6 * i);
  for (const [x, y] of cells) shape[(y * STRIDE + x) >> 5] |= 1 << (y * STRIDE + x);
  shape.set([OF_KIND[2 * kind], OF_KIND[2 * kind + 1], kind], 2);
}

interface SweepTask {
  readonly pieces: number;
  readonly stock: Int32Array;
  /** The orientations that may be used. */
  readonly allowed: Int32Array;
  /** The sweep stops after this many tilings. */
  readonly wanted: number;
  readonly budget: number;
}

/**
 * Appends each tiling of `sweptBoard` to `found`, as 64 times the cell plus the orientation for each piece.
 * Returns the attempts made. If they exceed the budget, it gave up.
 */
export function sweep({ pieces, stock, allowed, wanted, budget }: SweepTask, found: number[]): number {
  // Only the sweeps of one packing share their dead ends, so that an answer never depends on what was asked before.
  if (stock !== lastStock) loop.forgetDeadEnds();
  lastStock = stock;
  stockWords.set(stock);
  allowedWords.set(allowed);
  onTiling = () => {
    for (let step = pieces - 1; step >= 0; step--) found.push(path[step]);
    return found.length < wanted * pieces;
  };
  return loop.sweep(pieces, budget);
}

// The pentomino solver's inner loop, in AssemblyScript. `npm run make:assembly` compiles it, and solver/sweep.ts fills its memory.
// It always covers the first open cell, and reads which orientations fit there from two tables, so it never tries one that does not.
//
// Cells are numbered along rows of `STRIDE`, whose last is always closed. A window is the cells from some cell on, a bit each.
// A set of orientations is a bit for each of the 63.

/** Tells of a tiling, whose steps are at `PATH`. Returns whether more are wanted. */
declare function onTiling(): bool;

export const STRIDE: i32 = 12;
const KINDS = 12;

/** What fits, by the 11 cells of `REACH` in the anchor's row and the next, and by the 9 below those. */
export const NEAR_FITS: usize = memory.data(8 << 11, 8);
export const FAR_FITS: usize = memory.data(8 << 9, 8);
/** For each orientation: its cells as a window, the orientations of its kind, and that kind, in eight bytes each. */
export const SHAPES: usize = memory.data(24 * 63, 8);
/** A word for each kind: how many are in hand. */
export const STOCK: usize = memory.data(4 * KINDS, 8);
/** The set of orientations that may be used. */
export const ALLOWED: usize = memory.data(8, 8);
/** A bit for each cell that was open at the start. */
export const BOARD_BYTES: i32 = 256;
export const BOARD: usize = memory.data(BOARD_BYTES, 8);
/** A word for each piece laid, the last first: 64 times its cell, plus its orientation. */
export const PATH: usize = memory.data(4 * 64, 8);

/** Pieces that were laid before some cell reach fewer than this many cells from it. The board beyond them is untouched. */
const REACHED = 48;
/** For each cell, a hash of that untouched board. */
const TAILS: usize = memory.data(8 * 8 * BOARD_BYTES, 8);
/** For each kind, what one piece of it in hand adds to a hash. */
const TOKENS: usize = memory.data(8 * KINDS, 8);

/** A stack of positions still to try, in the second page of memory: covered cells, fits, what is allowed, orientation and cell. */
const BRANCHES: usize = 1 << 16;
const BRANCH_BYTES: usize = 32;

/**
 * Positions known to have no tiling. Other orders of the same pieces often reach them again, and so do later sweeps.
 * A slot is a 64-bit hash of the open cells and the pieces in hand, plus the `era`. A newcomer evicts what was there.
 */
const DEAD_ENDS: usize = 2 << 16;
const SLOT_BITS = 15;
memory.grow(1 + ((8 << SLOT_BITS) >> 16));

/** A window has at least 57 true bits, so the neighbours of its first 44 cells are known. */
const KNOWN: u64 = ((<u64>1) << 44) - 1;

let era: u64 = 0;
let attempts: i32 = 0;
let budget: i32 = 0;
let isSated: bool = false;

function windowAt(cell: i32): u64 {
  return load<u64>(BOARD + (cell >> 3)) >> (cell & 7);
}

/** Pocket pruning: whether an open cell has no open neighbour, or two have only each other. */
function hasPocket(open: u64): bool {
  const left = open << 1;
  const right = open >> 1;
  const above = open << STRIDE;
  const below = open >> STRIDE;
  const walledIn = open & KNOWN & ~((left & right) | (above & below) | ((left | right) & (above | below)));
  const alone = walledIn & ~(left | right | above | below);
  return (alone | (walledIn & ((walledIn >> 1) | (walledIn >> STRIDE)))) !== 0;
}

function fitsIn(open: u64): u64 {
  const near = ((open >> 1) & 15) | ((open >> (STRIDE - 7)) & (127 << 4));
  const far =
    ((open >> (2 * STRIDE - 2)) & 31) |
    ((open >> (3 * STRIDE - 6)) & (7 << 5)) |
    ((open >> (4 * STRIDE - 8)) & (1 << 8));
  return load<u64>(NEAR_FITS + 8 * <usize>near) & load<u64>(FAR_FITS + 8 * <usize>far);
}

function scrambled(value: u64): u64 {
  // biome-ignore lint/correctness/noPrecisionLoss: AssemblyScript has whole numbers of 64 bits
  const product = (value ^ (value >> 29)) * 0x9e3779b97f4a7c15;
  return product ^ (product >> 32);
}

/**
 * Lays each of `fits` on the first open cell, from which `covered` is a window, and lists at `end` the positions worth
 * going on from. Returns the list's new end. Which are worth it is too random to predict, so nothing here branches on that.
 */
function listBranches(cell: i32, covered: u64, fits: u64, allowed: u64, end: usize): usize {
  const before = inline.always(windowAt(cell)) & ~covered;
  for (let rest = fits; rest !== 0; rest &= rest - 1) {
    const orientation = <i32>ctz(rest);
    const shape = SHAPES + 24 * orientation;
    const cells = load<u64>(shape);
    let gap = <i32>ctz(before & ~cells);
    const nextCovered = (covered | cells) >> min(gap, 63);
    if (gap === 64) for (gap = 57; (windowAt(cell + gap) & 1) === 0; ) gap++;
    const open = inline.always(windowAt(cell + gap)) & ~nextCovered;
    const kind = load<i32>(shape, 16);
    const stillAllowed = allowed & ~(load<u64>(shape, 8) & -(<u64>(load<i32>(STOCK + 4 * kind) === 1)));
    const nextFits = stillAllowed & inline.always(fitsIn(open));
    store<u64>(end, nextCovered);
    store<u64>(end, nextFits, 8);
    store<u64>(end, stillAllowed, 16);
    store<i32>(end, orientation, 24);
    store<i32>(end, cell + gap, 28);
    end += BRANCH_BYTES * (<usize>(nextFits !== 0) & <usize>!inline.always(hasPocket(open)));
  }
  return end;
}

/** Returns whether the position has a tiling, or may have one. `hand` is the hash of the pieces in hand. */
function extend(cell: i32, covered: u64, fits: u64, allowed: u64, hand: u64, toGo: i32, start: usize): bool {
  attempts += <i32>popcnt(fits);
  if (toGo === 1) {
    store<i32>(PATH, (cell << 6) | <i32>ctz(fits));
    isSated = !onTiling();
    return true;
  }
  let found = false;
  const end = inline.always(listBranches(cell, covered, fits, allowed, start));
  for (let branch = start; branch < end; branch += BRANCH_BYTES) {
    const nextCovered = load<u64>(branch);
    const nextCell = load<i32>(branch, 28);
    const orientation = load<i32>(branch, 24);
    const kind = load<i32>(SHAPES + 24 * orientation, 16);
    const nextHand = hand - load<u64>(TOKENS + 8 * kind);
    const near = (inline.always(windowAt(nextCell)) & ~nextCovered) << (64 - REACHED);
    const key = inline.always(scrambled(near ^ (nextHand + load<u64>(TAILS + 8 * nextCell))));
    const slot = DEAD_ENDS + 8 * <usize>(key >> (64 - SLOT_BITS));
    if (load<u64>(slot) === key + era) continue;
    const inHand = STOCK + 4 * kind;
    store<i32>(PATH + 4 * (toGo - 1), (cell << 6) | orientation);
    store<i32>(inHand, load<i32>(inHand) - 1);
    const leadsOn = extend(nextCell, nextCovered, load<u64>(branch, 8), load<u64>(branch, 16), nextHand, toGo - 1, end);
    store<i32>(inHand, load<i32>(inHand) + 1);
    if (isSated || attempts > budget) return true;
    if (leadsOn) found = true;
    else store<u64>(slot, key + era);
  }
  return found;
}

function hashTails(): void {
  let last = BOARD_BYTES - 8;
  while (load<u64>(BOARD + last) === 0) last -= 8;
  let hash: u64 = 0;
  for (let cell = 8 * last + 63; cell >= 0; cell--) {
    hash = scrambled(hash + (windowAt(cell + REACHED) & 1));
    store<u64>(TAILS + 8 * cell, hash);
  }
}

/** A kind's token stands for the orientations that it is allowed. */
function hashHand(allowed: u64): u64 {
  let hash: u64 = 0;
  for (let orientation = 0; orientation < 63; orientation++) {
    const shape = SHAPES + 24 * orientation;
    store<u64>(TOKENS + 8 * load<i32>(shape, 16), scrambled(scrambled(allowed & load<u64>(shape, 8))));
  }
  for (let kind = 0; kind < KINDS; kind++) hash += load<u64>(TOKENS + 8 * kind) * load<i32>(STOCK + 4 * kind);
  return hash;
}

export function forgetDeadEnds(): void {
  era++;
}

/** Returns the attempts made. */
export function sweep(pieces: i32, mostAttempts: i32): i32 {
  attempts = 0;
  budget = mostAttempts;
  hashTails();
  isSated = false;
  const first = <i32>ctz(windowAt(0));
  const allowed = load<u64>(ALLOWED);
  const fits = allowed & fitsIn(windowAt(first));
  if (fits !== 0) extend(first, 0, fits, allowed, hashHand(allowed), pieces, BRANCHES);
  return attempts;
}

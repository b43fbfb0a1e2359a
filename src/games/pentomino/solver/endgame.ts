import { PIECE_AREA, TURNS, turnedCell } from "../rules/pieces";
import { KIND_OF, ORIENTATIONS, type OrientationSet, turnedOrientation } from "./orientations";
import type { Fit, Packing } from "./packing";
import { MAX_SWEEP_WIDTH, STRIDE, sweep, sweptBoard } from "./sweep";

/** For each turn, where it takes a step right and a step down, and what each orientation becomes. */
const VIEWS = TURNS.map((turn) => ({
  right: turnedCell([1, 0], turn),
  down: turnedCell([0, 1], turn),
  orientations: Uint8Array.from(ORIENTATIONS, (_, index) => turnedOrientation(index, turn)),
}));
type BoardView = (typeof VIEWS)[number];

/** Ways to finish a position. Most are only counted, so their fits are worked out on request. */
export interface Endings {
  readonly count: number;
  fitsOf(ending: number): Fit[];
}

interface Swept {
  readonly attempts: number;
  /** Nothing if the sweep gave up. */
  readonly endings?: Endings & { kindOf(ending: number, piece: number): number };
}

/** Hands the open part of a packing to the sweep, turned the way that is quickest to fill. */
export class Endgame {
  private readonly xs: Int32Array;
  private readonly ys: Int32Array;
  private readonly allowed = new Int32Array(2);

  constructor(
    private readonly packing: Packing,
    private readonly forbidden: OrientationSet,
  ) {
    this.xs = packing.squares.map((square) => packing.cellOf(square)[0]);
    this.ys = packing.squares.map((square) => packing.cellOf(square)[1]);
  }

  play(pieces: number, wanted: number, budget: number): Swept {
    const { packing, xs, ys, allowed } = this;
    const { squares, open, options, stock, stride } = packing;
    let [left, right, top, bottom] = [1 << 15, 0, 1 << 15, 0];
    let [mass, momentX, momentY] = [0, 0, 0];
    for (let i = 0; i < squares.length; i++) {
      if (open[squares[i]] === 0) continue;
      left = Math.min(left, xs[i]);
      right = Math.max(right, xs[i]);
      top = Math.min(top, ys[i]);
      bottom = Math.max(bottom, ys[i]);
      mass += options[squares[i]];
      momentX += options[squares[i]] * xs[i];
      momentY += options[squares[i]] * ys[i];
    }
    if (Math.min(right - left, bottom - top) >= MAX_SWEEP_WIDTH) return { attempts: 0 };

    // Short rows meet dead ends soonest, and so does a start far from where pieces have most room.
    const stepX = 2 * momentX >= mass * (left + right) ? 1 : -1;
    const stepY = 2 * momentY >= mass * (top + bottom) ? 1 : -1;
    const byColumns = right - left > bottom - top;
    const view = viewFor(byColumns, stepX, stepY);
    const [startX, startY] = [stepX > 0 ? left : right, stepY > 0 ? top : bottom];
    sweptBoard.fill(0);
    for (let i = 0; i < squares.length; i++) {
      if (open[squares[i]] === 0) continue;
      const dx = Math.abs(xs[i] - startX);
      const dy = Math.abs(ys[i] - startY);
      const cell = byColumns ? dx * STRIDE + dy : dy * STRIDE + dx;
      sweptBoard[cell >> 5] |= 1 << cell;
    }
    allowed.fill(0);
    for (let i = 0; i < KIND_OF.length; i++) {
      const onBoard = view.orientations[i];
      if (stock[KIND_OF[i]] > 0 && !(this.forbidden[onBoard >> 5] & (1 << onBoard))) allowed[i >> 5] |= 1 << i;
    }

    const found: number[] = [];
    const attempts = sweep({ pieces, stock, allowed, wanted, budget }, found);
    if (attempts > budget) return { attempts };
    const start = packing.squareOf([startX, startY]);
    const stepsOf = (ending: number): number[] => found.slice(ending * pieces, (ending + 1) * pieces);
    return {
      attempts,
      endings: {
        count: found.length / pieces,
        fitsOf: (ending) => stepsOf(ending).map((step) => fitOnBoard(step, view, start, stride)),
        kindOf: (ending, piece) => KIND_OF[found[ending * pieces + piece] & 63],
      },
    };
  }
}

function viewFor(byColumns: boolean, stepX: number, stepY: number): BoardView {
  return VIEWS.find(({ right, down }) =>
    byColumns ? right[1] === stepY && down[0] === stepX : right[0] === stepX && down[1] === stepY,
  ) as BoardView;
}

function fitOnBoard(step: number, { right, down, orientations }: BoardView, start: number, stride: number): Fit {
  const { cells } = ORIENTATIONS[step & 63];
  let anchor = 1 << 24;
  for (let i = 0; i < PIECE_AREA; i++) {
    const x = ((step >> 6) % STRIDE) + cells[i][0];
    const y = Math.floor((step >> 6) / STRIDE) + cells[i][1];
    anchor = Math.min(anchor, start + x * (right[0] + right[1] * stride) + y * (down[0] + down[1] * stride));
  }
  return anchor * 64 + orientations[step & 63];
}

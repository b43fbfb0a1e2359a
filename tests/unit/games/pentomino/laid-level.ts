import { at, cellsWhere, makeGrid, moved, neighbours, sameCell } from "../../../../src/core/grid";
import { distinctTurns, PIECE_AREA, shapeOf, stockOf } from "../../../../src/games/pentomino/rules/pieces";

/**
 * A level that has a tiling and no piece to spare. Pieces of these kinds are laid in a box in reading order, snugly but
 * for some `noise`, and a cell that none of them fits becomes a hole.
 */
export function laidLevel(size, kinds, noise, random) {
  const marks = makeGrid(size, () => " ");
  const used = [];
  const isOpen = (cell) => at(marks, cell) === " ";
  const mark = (cells, sign) => {
    for (const [x, y] of cells) marks[y][x] = sign;
  };
  const isInPocket = (start) => {
    const region = [start];
    for (const cell of region) {
      if (region.length >= PIECE_AREA) return false;
      region.push(...neighbours(cell).filter((next) => isOpen(next) && !region.some((one) => sameCell(one, next))));
    }
    return true;
  };
  const costOf = (cells) => {
    mark(cells, "#");
    const beside = cells.flatMap(neighbours).filter(isOpen);
    const cost = beside.length + 10 * beside.filter(isInPocket).length + noise * random.fraction();
    mark(cells, " ");
    return cost;
  };
  for (const [x, y] of cellsWhere(marks, () => true)) {
    if (!isOpen([x, y])) continue;
    const [best] = kinds
      .flatMap((piece) => distinctTurns(piece).map((turn) => ({ piece, shape: shapeOf(piece, turn) })))
      .map(({ piece, shape }) => ({ piece, cells: shape.map((cell) => moved(cell, [x - shape[0][0], y])) }))
      .filter(({ cells }) => cells.every(isOpen))
      .map((fit) => ({ ...fit, cost: costOf(fit.cells) }))
      .sort((a, b) => a.cost - b.cost);
    mark(best?.cells ?? [[x, y]], best ? "#" : ".");
    if (best) used.push(best.piece);
  }
  return { title: "", rows: marks.map((row) => row.join("")), pieces: stockOf(used) };
}

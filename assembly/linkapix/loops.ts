// The Link-a-Pix solver's inner loops, in AssemblyScript. An instance holds one grid, and goes when its search does.
// src/games/linkapix/solver/loops.ts says what each of these exports is for.
import { Components } from "./components";
import { Deducer } from "./deducer";
import { Deduction } from "./deduction";
import { Grid, Spot } from "./grid";
import { Guesser } from "./guesser";
import { Packer } from "./packer";
import { hasOddClueOut } from "./parity";

const inHand: Spot[] = [];
let grid!: Grid;
let deducer!: Deducer;
let deduction!: Deduction;
let components!: Components;
let guesser!: Guesser;
/** The position before any guess, for the packer. Most puzzles never need the packer itself. */
let unguessed: Grid | null = null;
let packer: Packer | null = null;

export function setUp(stride: i32, area: i32): void {
  grid = new Grid(stride, area);
  deducer = new Deducer(grid);
  deduction = new Deduction(deducer, inHand);
}

// The position.
export function ownersAt(): usize {
  return changetype<usize>(grid.owner);
}
export function kindsAt(): usize {
  return changetype<usize>(grid.kind);
}
export function setOwner(spot: Spot, owner: i32): void {
  grid.write(grid.owner, spot, owner);
}
export function setKind(spot: Spot, kind: i32): void {
  grid.write(grid.kind, spot, kind);
}
export function lengthOf(spot: Spot): i32 {
  return grid.lengthOf(spot);
}
export function isOpen(clue: Spot): bool {
  return grid.isOpen(clue);
}
export function startsLine(clue: Spot): bool {
  return grid.owner[clue] === -clue;
}
export function turnAt(spot: Spot): i32 {
  return grid.owner[spot] < 0 ? deducer.turns[-grid.owner[spot]] : 0;
}
export function countOf(clue: Spot): i32 {
  return grid.count[clue];
}
export function routeSpot(clue: Spot, index: i32): Spot {
  return grid.routes[grid.first[clue] + index];
}
export function mark(): i32 {
  return grid.mark();
}
export function undo(mark: i32): void {
  deducer.agenda.clear();
  grid.undo(mark);
}
export function work(): f64 {
  return grid.work + (unguessed ? (unguessed as Grid).work : 0);
}
export function bytes(): i32 {
  return grid.bytes() + (unguessed ? (unguessed as Grid).bytes() : 0);
}

// Single steps of deduction.
export function wake(clue: Spot): void {
  deducer.agenda.add(clue);
}
export function wakeWatchers(spot: Spot, taker: Spot): void {
  deducer.agenda.addWatchers(spot, taker);
}
export function takeDue(): Spot {
  return deducer.agenda.take();
}
export function settle(reserves: bool, maxRoutes: i32, maxSteps: i32, allowance: f64): i32 {
  return deducer.settle(reserves, maxRoutes, maxSteps, grid.work + allowance);
}
export function countRoutes(clue: Spot, maxRoutes: i32, maxSteps: i32): i32 {
  return deducer.countRoutes(clue, maxRoutes, maxSteps);
}
export function reserve(clue: Spot): bool {
  return deducer.reserve(clue);
}
export function dropStrandingRoutes(clue: Spot, maxRoutes: i32): bool {
  return deducer.dropStrandingRoutes(clue, maxRoutes);
}
export function explain(): void {
  deducer.explains = true;
}
export function notedSpot(index: i32): Spot {
  return deducer.noted[index];
}
export function listRoutes(clue: Spot, maxRoutes: i32, maxSteps: i32): i32 {
  return deducer.finder.list(clue, maxRoutes, maxSteps);
}
export function listedSpot(index: i32): Spot {
  return grid.routes[grid.top + index];
}

// Work on the clues in hand.
export function handOf(size: i32): usize {
  inHand.length = size;
  return inHand.dataStart;
}
export function hasOddClueInHand(): bool {
  return hasOddClueOut(grid, inHand);
}
export function beginDeducing(reserves: bool, maxRoutes: i32, maxSteps: i32, trials: i32): void {
  deduction.begin(reserves, maxRoutes, maxSteps, trials);
}
export function deduce(allowance: f64): i32 {
  return deduction.next(grid.work + allowance);
}
export function split(): void {
  components = new Components(deducer);
  guesser = new Guesser(deducer, inHand);
  unguessed = grid.copy();
}
export function componentOf(clue: Spot): Spot {
  return components.rootOf(clue);
}
export function beginGuessing(): void {
  guesser.begin();
}
export function guess(allowance: f64): i32 {
  return guesser.next(grid.work + allowance);
}
export function rejectGuesses(): bool {
  return guesser.reject();
}
export function beginPacking(): void {
  if (!packer) packer = new Packer(unguessed as Grid, inHand);
  (packer as Packer).begin();
}
export function pack(allowance: f64): bool {
  return (packer as Packer).pack((unguessed as Grid).work + allowance);
}
export function startsPackedLine(clue: Spot): bool {
  return (packer as Packer).startOf[clue] === clue;
}
export function packedAfter(spot: Spot): Spot {
  return (packer as Packer).after[spot];
}
export function hasSlack(): bool {
  return (packer as Packer).hasSlack();
}

/**
 * An array of zeros. Memory is never used twice, so it needs no clearing, and a page that is never written to costs
 * nothing. On a large grid, clearing would take as long as solving.
 */
export function zeros<T>(length: i32): StaticArray<T> {
  return changetype<StaticArray<T>>(__new(length * sizeof<T>(), idof<StaticArray<T>>()));
}

/** The same numbers, with room for as many again. */
export function doubled<T>(array: StaticArray<T>): StaticArray<T> {
  const larger = zeros<T>(2 * array.length);
  memory.copy(changetype<usize>(larger), changetype<usize>(array), array.length * sizeof<T>());
  return larger;
}

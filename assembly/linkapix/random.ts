let state: u32 = 0x9e3779b9;

/** A whole number below the bound, by xorshift. Each search starts from the same seed. */
export function randomBelow(bound: i32): i32 {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return <i32>((<u64>state * bound) >> 32);
}

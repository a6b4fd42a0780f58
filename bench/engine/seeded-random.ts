export type Random = ReturnType<typeof seededRandom>;

/** A small repeatable generator (Park and Miller), so a benchmark sees the same damage each time. */
export function seededRandom(seed: number) {
  const modulus = 2 ** 31 - 1;
  let state = ((seed + 1) * 1_000_003) % modulus;
  const next = () => (state = (state * 48_271) % modulus) / modulus;
  return {
    between: (low: number, high: number) => low + (high - low) * next(),
    normal: () => Math.sqrt(-2 * Math.log(next())) * Math.cos(2 * Math.PI * next()),
  };
}

import { singleton } from "./singleton";

/** Buffers of this thread that no collection can free. Whoever holds one adds a way to measure it. */
export const lastingMemory = singleton("lasting-memory", () => new Set<() => number>());

export function lastingBytes(): number {
  return [...lastingMemory].reduce((total, measure) => total + measure(), 0);
}

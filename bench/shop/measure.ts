import { readFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import type { Shop } from "@/tests/harness/shop";

/** Resident memory in MB. Linux only. */
export function memoryOf(shop: Shop) {
  const status = readFileSync(`/proc/${shop.process.pid}/status`, "utf8");
  return Math.round(Number(status.match(/VmRSS:\s+(\d+)/)![1]) / 1024);
}

export async function peakMemoryDuring(shop: Shop, work: () => Promise<unknown>) {
  let peak = memoryOf(shop);
  const sampler = setInterval(() => (peak = Math.max(peak, memoryOf(shop))), 20);
  await work().finally(() => clearInterval(sampler));
  return peak;
}

export async function millisecondsFor(work: () => Promise<unknown>) {
  const started = performance.now();
  await work();
  return Math.round(performance.now() - started);
}

export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export function describeMachine() {
  return `${availableParallelism()} cores, Node ${process.version}, load ${loadavg()[0].toFixed(1)}`;
}

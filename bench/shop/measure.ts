import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism, loadavg } from "node:os";
import { sum } from "@/lib/domain/numbers";
import type { Shop } from "@/tests/harness/shop";

/** Empty once the process has gone. */
function statusOf(pid: string) {
  try {
    return readFileSync(`/proc/${pid}/status`, "utf8");
  } catch {
    return "";
  }
}

/** Resident memory in MB, with that of the shop's decoding processes. Linux only. */
export function memoryOf(shop: Shop) {
  const isOfShop = new RegExp(`^P?Pid:\\s+${shop.process.pid}$`, "m");
  const kilobytes = readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map(statusOf)
    .filter((status) => isOfShop.test(status))
    .map((status) => Number(status.match(/VmRSS:\s+(\d+)/)?.[1] ?? 0));
  return Math.round(sum(kilobytes) / 1024);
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

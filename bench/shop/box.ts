// npm run bench -- box [--counts 20,200] [--megapixels 2]
// A small batch and a box, sent as the upload page sends them, and the reply that the grid reads.
import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { isUnfinished } from "@/lib/domain/photos/photos";
import { MAX_BATCH_PHOTOS } from "@/lib/domain/photos/uploads";
import { SECOND } from "@/lib/domain/time";
import type { Client } from "@/tests/harness/client";
import { fillBatch } from "@/tests/harness/history";
import { Shop } from "@/tests/harness/shop";
import { asScan } from "./grainy-scan";
import { describeMachine, memoryOf, millisecondsFor, percentile } from "./measure";

const POLL = SECOND / 2;
const GRID_READS = 20;
const TARGET = { timesAsLong: 1.1, gridMilliseconds: 200 };

const { values } = parseArgs({
  options: {
    counts: { type: "string", default: `20,${MAX_BATCH_PHOTOS}` },
    megapixels: { type: "string", default: "2" },
  },
});
const counts = values.counts.split(",").map(Number);
if (!counts.every((count) => Number.isInteger(count) && count > 0 && count <= MAX_BATCH_PHOTOS))
  throw new Error(`--counts takes whole numbers from 1 to ${MAX_BATCH_PHOTOS}, such as 20,200`);

const scan = await asScan(await readFile("public/example/before.jpg"), Number(values.megapixels));

/** The bytes after its end make each file new. */
async function send(customer: Client, batchId: string): Promise<string> {
  const uploadId = await customer.sendToStorage(Buffer.concat([scan, Buffer.from(randomUUID())]));
  await customer.data("POST", "/uploads/inspect", { uploadId });
  return (await customer.data("POST", "/photos", { uploadId, batchId })).id;
}

async function untilRestored(customer: Client, id: string): Promise<void> {
  for (;;) {
    const { status, error } = await customer.data("GET", `/photos/status/${id}`);
    if (status === "completed") return;
    if (!isUnfinished(status)) throw new Error(`A restoration failed: ${error}`);
    await sleep(POLL);
  }
}

async function timeGrid(customer: Client, id: string) {
  const read = () => customer.bytes(`/photos/batch/${id}`);
  const times = [];
  for (let run = 0; run < GRID_READS; run++) times.push(await millisecondsFor(read));
  return {
    "median, ms": percentile(times, 0.5),
    "worst, ms": Math.max(...times),
    kB: Math.round((await read()).length / 1000),
  };
}

async function runBatch(shop: Shop, count: number) {
  const customer = await shop.register();
  const batchId = randomUUID();
  const memory: number[] = [];
  const sampler = setInterval(() => memory.push(memoryOf(shop)), POLL).unref();
  const started = performance.now();
  const seconds = (): number => Number(((performance.now() - started) / SECOND).toFixed(1));

  const ids = [await send(customer, batchId)];
  async function sendRest(): Promise<number> {
    while (ids.length < count) ids.push(await send(customer, batchId));
    return seconds();
  }
  async function openFirst() {
    await untilRestored(customer, ids[0]);
    await customer.bytes(`/photos/preview/${ids[0]}?option=option2&size=web`);
    return { "first opened, s": seconds(), "sent by then": ids.length };
  }
  const [allSent, first] = await Promise.all([sendRest(), openFirst()]);
  for (const id of ids) await untilRestored(customer, id);
  const each = seconds() / count;
  clearInterval(sampler);

  const half = Math.ceil(memory.length / 2);
  const row = {
    photos: count,
    "each, s": Number(each.toFixed(2)),
    ...first,
    "all sent, s": allSent,
    "peak MB, first half": Math.max(...memory.slice(0, half)),
    "second half": Math.max(...memory.slice(-half)),
  };
  return { row, each, grid: { rows: `${count} restored`, ...(await timeGrid(customer, ids[0])) } };
}

const shop = await Shop.start();
try {
  // This one also loads the models.
  const copier = await shop.register();
  const copied = await send(copier, randomUUID());
  await untilRestored(copier, copied);

  const runs = [];
  for (const count of counts) runs.push(await runBatch(shop, count));
  await fillBatch(shop, copied, MAX_BATCH_PHOTOS);
  const ofCopies = { rows: `${MAX_BATCH_PHOTOS} copied`, ...(await timeGrid(copier, copied)) };

  console.log(`${values.megapixels} megapixels. ${describeMachine()}`);
  console.table(runs.map(({ row }) => row));
  const timesAsLong = (runs[runs.length - 1].each / runs[0].each).toFixed(2);
  console.log(
    `Each of ${counts.at(-1)} took ${timesAsLong} times as long as each of ${counts[0]} (target ${TARGET.timesAsLong}).`,
  );
  console.log(`The batch's reply (target ${TARGET.gridMilliseconds} ms):`);
  console.table([...runs.map(({ grid }) => grid), ofCopies]);
} finally {
  await shop.stop();
}

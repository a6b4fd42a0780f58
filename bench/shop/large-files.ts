// `npm run bench -- shop`: a large photo, a large ZIP and oversized requests, through the running shop.
import { cpSync } from "node:fs";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import sharp from "sharp";
import type { Client } from "@/tests/harness/client";
import { smallPhoto } from "@/tests/harness/photos";
import { Shop } from "@/tests/harness/shop";
import { grainyScan } from "./grainy-scan";
import {
  describeMachine,
  memoryOf,
  millisecondsFor,
  peakMemoryDuring,
  percentile,
} from "./measure";

const ZIP_PHOTOS = 50;

async function measureLargePhoto(shop: Shop, customer: Client) {
  const bytes = await grainyScan(4000, 3000);
  const pageTimes: number[] = [];
  let id = "";
  const browsing = (async () => {
    while (!id) {
      pageTimes.push(await millisecondsFor(async () => (await fetch(`${shop.url}/login`)).text()));
      await sleep(250);
    }
  })();

  let elapsed = 0;
  const peak = await peakMemoryDuring(shop, async () => {
    elapsed = await millisecondsFor(async () => (id = await customer.restore({ bytes })));
  });
  await browsing;
  console.log(
    `12 megapixels, upload to ready: ${(elapsed / 1000).toFixed(1)} s, server peak ${peak} MB`,
  );
  console.log(
    `  /login meanwhile: median ${percentile(pageTimes, 0.5)} ms, slowest ${percentile(pageTimes, 1)} ms`,
  );
  return id;
}

/** Small photos whose stored downloads are swapped for the large one's, to save restoring fifty scans. */
async function measureZip(shop: Shop, customer: Client, largeId: string) {
  const batchId = crypto.randomUUID();
  const ids: string[] = [];
  for (let count = 0; count < ZIP_PHOTOS; count++) ids.push(await customer.restore({ batchId }));
  const large = shop.storedFiles(largeId).filter((file) => file.endsWith("-full.jpg"));
  for (const id of ids) for (const file of large) cpSync(file, file.replace(largeId, id));
  await customer.buy(...ids);
  await shop.restart();
  await customer.data("GET", "/cart");

  const before = memoryOf(shop);
  let size = 0;
  const peak = await peakMemoryDuring(shop, async () => {
    const response = await customer.fetch("GET", `/photos/batch/${ids[0]}/zip?versions=all`);
    // A customer's connection is slow to start, which is when a server that ignores it would fill up.
    await sleep(5000);
    for await (const chunk of response.body!) size += chunk.length;
  });
  console.log(
    `ZIP of ${ZIP_PHOTOS} such photos: ${Math.round(size / 1024 / 1024)} MB streamed in ${peak - before} MB of extra memory`,
  );
}

async function gigapixelClaim() {
  const png = await sharp(await smallPhoto())
    .png()
    .toBuffer();
  png.writeUInt32BE(32_000, 16);
  png.writeUInt32BE(32_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

/** Sends zeros without declaring a length, until the shop answers or a gigabyte has gone. */
function sendGigabyte(customer: Client) {
  return new Promise<number>((resolve, reject) => {
    const headers = {
      Authorization: `Bearer ${customer.login!.accessToken}`,
      "Content-Type": "multipart/form-data; boundary=x",
    };
    const outgoing = request(
      `${customer.shopUrl}/api/photos`,
      { method: "POST", headers },
      (response) => {
        resolve(response.statusCode!);
        outgoing.destroy();
      },
    ).on("error", reject);
    const megabyte = Buffer.alloc(1024 * 1024);
    let left = 1024;
    const sendNext = () =>
      left-- > 0 ? outgoing.write(megabyte, (error) => error || sendNext()) : outgoing.end();
    sendNext();
  });
}

async function measureRefusals(shop: Shop, customer: Client) {
  const gigapixel = await gigapixelClaim();
  const nested = "[".repeat(400_000) + "]".repeat(400_000);
  const requests = {
    "A small file that claims a gigapixel": async () =>
      (await customer.tryUpload({ bytes: gigapixel })).status,
    "A 1 GB body": () => sendGigabyte(customer),
    "JSON nested 400,000 deep": async () =>
      (await fetch(`${shop.url}/api/auth/login`, { method: "POST", body: nested })).status,
  };
  await customer.upload({ mode: "human" });
  for (const [name, send] of Object.entries(requests)) {
    const before = memoryOf(shop);
    let [status, elapsed] = [0, 0];
    const peak = await peakMemoryDuring(
      shop,
      async () => (elapsed = await millisecondsFor(async () => (status = await send()))),
    );
    console.log(`${name}: ${status} in ${elapsed} ms, ${peak - before} MB of extra memory`);
  }
}

console.log(describeMachine());
const shop = await Shop.start({ DAILY_UNPAID_AI_LIMIT: "100" });
try {
  const customer = await shop.register();
  await measureZip(shop, customer, await measureLargePhoto(shop, customer));
  await measureRefusals(shop, customer);
} finally {
  await shop.stop();
}

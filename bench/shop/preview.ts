// npm run bench -- preview [photos] [--megapixels 12] [--runs 3]
// From the upload to the watermarked preview, and from the checkout to the download, in a warm shop.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import sharp from "sharp";
import type { Client } from "@/tests/harness/client";
import { Shop } from "@/tests/harness/shop";
import { asScan } from "./grainy-scan";
import { describeMachine, millisecondsFor, percentile } from "./measure";

const CHECKOUT_OPEN = 10_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    megapixels: { type: "string", default: "12" },
    runs: { type: "string", default: "3" },
    "no-checkout": { type: "boolean", default: false },
  },
});

async function medianTime(work: () => Promise<unknown>): Promise<number> {
  const times = [];
  for (let run = 0; run < Number(values.runs); run++) times.push(await millisecondsFor(work));
  return percentile(times, 0.5);
}

/** One decode and three JPEG encodes. */
async function floor(file: Buffer): Promise<void> {
  const { data, info } = await sharp(file).raw().toBuffer({ resolveWithObject: true });
  for (let count = 0; count < 3; count++)
    await sharp(data, { raw: info }).jpeg({ quality: 95, chromaSubsampling: "4:4:4" }).toBuffer();
}

async function preview(customer: Client, bytes: Buffer): Promise<string> {
  const id = await customer.restore({ bytes });
  await customer.bytes(`/photos/preview/${id}?option=option2&size=web`);
  return id;
}

/** How long after the payment each download has arrived. */
async function waitsAfterCheckout(customer: Client, id: string): Promise<object> {
  const { sessionId } = await customer.checkOut(id);
  await sleep(CHECKOUT_OPEN);
  await customer.data("POST", "/payments/test-pay", { sessionId });
  const waitFor = (query: string): Promise<number> =>
    millisecondsFor(() => customer.bytes(`/photos/preview/${id}?download=true&${query}`));
  const [restored, enhanced, everything] = await Promise.all([
    waitFor("option=option2"),
    waitFor("option=option3"),
    millisecondsFor(() => customer.bytes(`/photos/batch/${id}/zip?versions=all`)),
  ]);
  return { "then Restored": restored, Enhanced: enhanced, ZIP: everything };
}

sharp.cache(false);
const shop = await Shop.start({ DAILY_UNPAID_AI_LIMIT: "500" });
try {
  const customer = await shop.register();
  const rows = [];
  for (const name of positionals.length > 0 ? positionals : ["public/example/before.jpg"]) {
    const bytes = await asScan(await readFile(name), Number(values.megapixels));
    if (rows.length === 0) await preview(customer, bytes);
    let id = "";
    const floorTime = await medianTime(() => floor(bytes));
    const previewTime = await medianTime(async () => (id = await preview(customer, bytes)));
    const { report } = await customer.data("GET", `/photos/restoration/${id}`);
    rows.push({
      photo: path.basename(name),
      colour: report.colour.condition,
      "% repaired": Number((100 * report.repair.share).toFixed(1)),
      floor: floorTime,
      preview: previewTime,
      "times the floor": Number((previewTime / floorTime).toFixed(1)),
      ...(!values["no-checkout"] && (await waitsAfterCheckout(customer, id))),
    });
  }
  console.log(`${values.megapixels} megapixels, in milliseconds. ${describeMachine()}`);
  console.table(rows);
} finally {
  await shop.stop();
}

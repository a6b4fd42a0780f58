// npm run bench -- touch-up [--megapixels 12] [--runs 5]
// Times a touch-up as a customer meets it: through the built shop, from the request to the picture.
import { availableParallelism, cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import type { Stroke } from "@/lib/domain/studio/edits";
import type { Client } from "@/tests/harness/client";
import { damagedPhoto } from "@/tests/harness/photos";
import { Shop } from "@/tests/harness/shop";
import { millisecondsFor } from "./measure";
import { scribbles } from "./scribbles";

const { values } = parseArgs({
  options: {
    megapixels: { type: "string", default: "12" },
    runs: { type: "string", default: "5" },
  },
});
const width = Math.round(Math.sqrt((Number(values.megapixels) * 1e6 * 4) / 3));
const size = { width, height: Math.round((width * 3) / 4) };

async function secondsFor(work: () => Promise<unknown>): Promise<number> {
  return Number(((await millisecondsFor(work)) / 1000).toFixed(2));
}

async function timePreviews(customer: Client, id: string, strokes: Stroke[]): Promise<number[]> {
  const times = [];
  for (let run = 0; run < Number(values.runs); run++) {
    const seconds = await secondsFor(async () => {
      const { touchUp } = await customer.data("PATCH", `/studio/${id}/touch-up`, { strokes });
      if (touchUp.status !== "applied") throw new Error("The shop made no preview");
      await customer.bytes(`/photos/preview/${id}?option=option2&size=web`);
    });
    times.push(seconds);
  }
  return times;
}

const shop = await Shop.start();
try {
  const customer = await shop.register();
  const id = await customer.restore({ bytes: await damagedPhoto(size.width, size.height) });
  const rows = [];
  for (const count of [1, 20, 200]) {
    const times = await timePreviews(customer, id, scribbles(count, size));
    const sorted = times.toSorted((a, b) => a - b);
    rows.push({
      strokes: count,
      "preview, median (s)": sorted[Math.floor(sorted.length / 2)],
      "preview, slowest (s)": sorted.at(-1),
    });
  }
  const machine = `${availableParallelism()} cores of ${cpus()[0].model}`;
  console.log(`${size.width} x ${size.height} px, ${machine}, load ${loadavg()[0].toFixed(1)}`);
  console.table(rows);
} finally {
  await shop.stop();
}

// `npm run bench -- steps [--monochrome] [--photo <file>]`: each heavy step for the largest photo, as one function runs it.
import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { FakeBlob } from "@/tests/fakes/blob";
import { FakeGemini } from "@/tests/fakes/hosted-models";
import { FakeInngest } from "@/tests/fakes/inngest";
import { ADDRESS } from "@/tests/harness/photos";
import { Shop } from "@/tests/harness/shop";
import { grainyScan } from "./grainy-scan";
import { describeMachine, millisecondsFor, peakMemoryDuring } from "./measure";
import { scribbles } from "./scribbles";

const { values } = parseArgs({
  options: {
    megapixels: { type: "string", default: "80" },
    monochrome: { type: "boolean", default: false },
    photo: { type: "string" },
  },
});
const width = Math.floor(Math.sqrt((Number(values.megapixels) * 1e6 * 4) / 3));
const height = Math.floor((width * 3) / 4);

const EVERY_SETTING = {
  crop: { left: 0.01, top: 0.01, width: 0.98, height: 0.98 },
  turns: 1,
  brightness: 20,
  warmth: 20,
  tone: "sepia",
  colourStrength: 80,
  addedColour: 80,
  colourHints: [{ x: 100, y: 100, colour: "#3f66a8" }],
};

async function scan(): Promise<Buffer> {
  const file = await grainyScan(
    width,
    height,
    values.photo ? await readFile(values.photo) : undefined,
  );
  return values.monochrome ? sharp(file).greyscale().jpeg({ quality: 90 }).toBuffer() : file;
}

const gemini = await new FakeGemini().start();
const [blob, inngest] = await Promise.all([new FakeBlob().start(), new FakeInngest().start()]);
const shop = await Shop.start({
  ...blob.variables,
  ...inngest.variables,
  ...gemini.variables,
  UPLOAD_MAX_BYTES: String(50 * 1024 * 1024),
});

/** The process is not restarted in between, since Vercel reuses a function's instance too. */
async function measure<Result>(name: string, step: () => Promise<Result>) {
  let result!: Result;
  let elapsed = 0;
  const peak = await peakMemoryDuring(shop, async () => {
    elapsed = await millisecondsFor(async () => (result = await step()));
  });
  console.log(`${name}: ${(elapsed / 1000).toFixed(1)} s, peak ${peak} MB`);
  return result;
}

async function runLatestJob(name: string) {
  const outcome = await inngest.run(inngest.events.findLast((event) => event.name.endsWith(name))!);
  if (outcome !== "completed") throw new Error(`${name} failed:\n${shop.log}`);
}

try {
  console.log(`${width} x ${height} px, ${describeMachine()}`);
  await inngest.sync(shop.url);
  const customer = await shop.register();
  const uploadId = await customer.sendToStorage(await scan());
  await measure("Looking for prints", () =>
    customer.data("POST", "/uploads/inspect", { uploadId }),
  );
  const { id } = await measure("Accepting the upload", () =>
    customer.data("POST", "/photos", { uploadId, mode: "ai" }),
  );
  await measure("Restoring", () => runLatestJob("restore-photo"));
  const stored = blob.keys(id).map((key) => blob.files.get(key)!.length);
  const megabytes = stored.reduce((total, size) => total + size) / 1024 / 1024;
  console.log(`  ${stored.length} files, ${Math.round(megabytes)} MB`);

  const touchUp = (change: object) => customer.data("PATCH", `/studio/${id}/touch-up`, change);
  const strokes = scribbles(200, { width, height });
  await touchUp({ strokes: strokes.slice(0, 100) });
  await measure("Rebuilding and colourising", async () => {
    for (const tool of ["rebuild", "colourise"]) {
      await customer.data("POST", `/studio/${id}/hosted`, { tool });
      await runLatestJob("call-hosted-model");
      await runLatestJob("take-hosted-reply");
    }
  });
  const { report } = await customer.data("GET", `/photos/restoration/${id}`);
  const isBackdropEvened = report.offers.evenBackdrop;
  const { sizes } = (
    await measure("Previewing every edit", () =>
      touchUp({ ...EVERY_SETTING, isBackdropEvened, strokes }),
    )
  ).touchUp;
  console.log(`  options: ${Object.keys(sizes).join(", ")}; backdrop evened: ${isBackdropEvened}`);

  const print = { restorationId: id, productSku: "GLOBAL-BLP-11X14", copies: 1, ...ADDRESS };
  await customer.data("POST", "/cart/add", { restorationId: id });
  await customer.data("POST", "/cart/print", print);
  await customer.buy();
  await measure("Making the full sizes", () => runLatestJob("make-full-size"));
  await measure("Making a print file", () => runLatestJob("fulfil-print-order"));
} finally {
  await shop.stop();
  [blob, inngest, gemini].forEach((fake) => fake.stop());
}

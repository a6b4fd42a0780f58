// `taskset -c 0 npm run bench -- steps`: each heavy step for the largest photo, as one function runs it.
import { parseArgs } from "node:util";
import { FakeBlob } from "@/tests/fakes/blob";
import { FakeInngest } from "@/tests/fakes/inngest";
import { ADDRESS } from "@/tests/harness/photos";
import { Shop } from "@/tests/harness/shop";
import { grainyScan } from "./grainy-scan";
import { describeMachine, millisecondsFor, peakMemoryDuring } from "./measure";

const { values } = parseArgs({ options: { megapixels: { type: "string", default: "80" } } });
const width = Math.floor(Math.sqrt((Number(values.megapixels) * 1e6 * 4) / 3));
const height = Math.floor((width * 3) / 4);

const [blob, inngest] = await Promise.all([new FakeBlob().start(), new FakeInngest().start()]);
const shop = await Shop.start({
  ...blob.variables,
  ...inngest.variables,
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
  const uploadId = await customer.sendToStorage(await grainyScan(width, height));
  const { id } = await measure("Accepting the upload", () =>
    customer.data("POST", "/photos", { uploadId, mode: "ai" }),
  );
  await measure("Restoring", () => runLatestJob("restore-photo"));
  const stored = blob.keys(id).map((key) => blob.files.get(key)!.length);
  const megabytes = stored.reduce((total, size) => total + size) / 1024 / 1024;
  console.log(`  ${stored.length} files, ${Math.round(megabytes)} MB`);

  await customer.buy(id);
  await measure("Making the full sizes", () => runLatestJob("make-full-size"));
  const print = { restorationId: id, productSku: "GLOBAL-BLP-11X14", copies: 1, ...ADDRESS };
  await customer.data("POST", "/cart/print", print);
  await customer.buy();
  await measure("Making a print file", () => runLatestJob("fulfil-print-order"));

  const strokes = [
    { brush: "mend", radius: 20, points: [[width / 2, height / 2].map(Math.round)] },
  ];
  await measure("Previewing a touch-up", () =>
    customer.data("PATCH", `/studio/${id}/touch-up`, { strokes }),
  );
  await measure("Applying it at full size", () => runLatestJob("apply-touch-up"));
} finally {
  await shop.stop();
  [blob, inngest].forEach((fake) => fake.stop());
}

import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { sizeOf } from "../harness/photos";
import { Shop } from "../harness/shop";

const FUNCTION_LIMIT = 250 * 1024 * 1024;
/** A build for Vercel adds it to the function that holds the engine, which is the largest. */
const DINOV2_BYTES = 88_300_000;

function tracedFiles(trace: string) {
  const { files } = JSON.parse(readFileSync(trace, "utf8"));
  return (files as string[]).map((file) => path.resolve(path.dirname(trace), file));
}

test("every traced function fits Vercel's size limit, and Inngest's holds the engine", () => {
  const traces = readdirSync(".next/server", { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".nft.json"),
  );
  const sizes = traces.map((name) =>
    tracedFiles(path.join(".next/server", name)).reduce(
      (total, file) => total + statSync(file).size,
      0,
    ),
  );
  console.log(
    `The largest of ${traces.length} functions is ${Math.round(Math.max(...sizes) / 1024 / 1024)} MB.`,
  );
  expect(Math.max(...sizes) + DINOV2_BYTES).toBeLessThan(FUNCTION_LIMIT);

  const engineFiles = tracedFiles(".next/server/app/api/inngest/route.js.nft.json").map((file) =>
    path.basename(file),
  );
  expect(engineFiles).toEqual(
    expect.arrayContaining([
      "restore-worker.mjs",
      "detector.onnx",
      "onnxruntime_binding.node",
      "face_detection_full_range.tflite",
      "face_mesh_solution_packed_assets.data",
    ]),
  );
});

test("the standalone build, copied away from the checkout, restores a HEIC photo", async () => {
  if (!existsSync(".next/standalone"))
    throw new Error("Build it first: STANDALONE=1 npm run build");
  const folder = mkdtempSync(path.join(tmpdir(), "heirloom-standalone-"));
  cpSync(".next/standalone", folder, { recursive: true, verbatimSymlinks: true });
  const shop = await Shop.start(
    { HOSTNAME: "127.0.0.1" },
    { command: [path.join(folder, "server.js")] },
  );
  onTestFinished(async () => {
    await shop.stop();
    rmSync(folder, { recursive: true });
  });

  const heic = readdirSync("tests/fixtures/heic").find((name) => name.endsWith(".heic"))!;
  const customer = await shop.register();
  const id = await customer.restore({
    bytes: readFileSync(path.join("tests/fixtures/heic", heic)),
  });
  await customer.buy(id);
  const { width } = await customer.data("GET", `/photos/restoration/${id}`);
  expect((await sizeOf(await customer.bytes(`/photos/preview/${id}?option=option3`))).width).toBe(
    4 * width,
  );
});

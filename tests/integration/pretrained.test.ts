import { createHash } from "node:crypto";
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { OptionalWeights } from "@/lib/imaging/engine/pretrained/optional-weights";
import { FakeHub } from "../fakes/hub";
import { waitFor } from "../harness/wait";

const WEIGHTS = Buffer.from("the weights");
const FILE = {
  repository: "maker/model",
  revision: "abc123",
  name: "model.safetensors",
  sha256: createHash("sha256").update(WEIGHTS).digest("hex"),
};
const ON_HUB = "maker/model/resolve/abc123/model.safetensors";

let hub: FakeHub;
let folder: string;
let kept: string;
let log: string[];

beforeEach(async () => {
  hub = await new FakeHub().start();
  hub.files.set(ON_HUB, WEIGHTS);
  folder = await mkdtemp(path.join(tmpdir(), "pretrained-"));
  kept = path.join(folder, "maker", "model", "model.safetensors");
  vi.stubEnv("HF_ENDPOINT", `${hub.url}/`);
  vi.stubEnv("PRETRAINED_DIR", folder);
  vi.stubEnv("PRETRAINED_MODELS", "");
  log = [];
  vi.spyOn(console, "error").mockImplementation((line) => log.push(line));
});
afterEach(async () => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  hub.stop();
  await rm(folder, { recursive: true });
});

it("downloads once, and then needs no hub", async () => {
  const weights = new OptionalWeights(FILE);
  expect(await Promise.all([weights.read(), weights.read()])).toEqual([WEIGHTS, WEIGHTS]);
  hub.isDown = true;
  expect(await new OptionalWeights(FILE).read()).toEqual(WEIGHTS);
  expect(hub.downloads).toBe(1);
  expect(await readdir(path.dirname(kept))).toEqual(["model.safetensors"]);
  expect(log).toEqual([]);
});

it("replaces a damaged copy", async () => {
  await mkdir(path.dirname(kept), { recursive: true });
  await writeFile(kept, WEIGHTS.subarray(0, 4));
  expect(await new OptionalWeights(FILE).read()).toEqual(WEIGHTS);
  expect(await readFile(kept)).toEqual(WEIGHTS);
});

it("neither uses nor keeps a file with another checksum", async () => {
  hub.files.set(ON_HUB, Buffer.from("other weights"));
  expect(await new OptionalWeights(FILE).read()).toBeNull();
  expect(await readdir(path.dirname(kept))).toEqual([]);
  expect(log.join()).toContain("wrong checksum");
});

it("logs a hub that is down, and rests before it asks again", async () => {
  const resting = new OptionalWeights(FILE);
  const rested = new OptionalWeights(FILE, { patience: 60_000, restAfterFailure: 0 });
  hub.isDown = true;
  expect([await resting.read(), await rested.read()]).toEqual([null, null]);
  expect(log[0]).toContain("The hub answered 503 for maker/model");
  hub.isDown = false;
  expect([await resting.read(), await rested.read()]).toEqual([null, WEIGHTS]);
});

it("names a folder that cannot be used", async () => {
  await writeFile(path.join(folder, "maker"), "");
  expect(await new OptionalWeights(FILE).read()).toBeNull();
  expect(log.join()).toContain(path.join(folder, "maker"));
  expect(hub.downloads).toBe(0);
});

it("does not hold a photo up for a slow download, which still finishes", async () => {
  let open = () => {};
  hub.gate = new Promise<void>((resolve) => (open = resolve));
  const weights = new OptionalWeights(FILE, { patience: 50, restAfterFailure: 0 });
  expect(await weights.read()).toBeNull();
  open();
  expect(await waitFor("the weights", () => weights.read())).toEqual(WEIGHTS);
  expect(hub.downloads).toBe(1);
});

it("asks for nothing when switched off", async () => {
  vi.stubEnv("PRETRAINED_MODELS", "false");
  expect(await new OptionalWeights(FILE).read()).toBeNull();
  expect(hub.downloads).toBe(0);
  expect(await readdir(folder)).toEqual([]);
});

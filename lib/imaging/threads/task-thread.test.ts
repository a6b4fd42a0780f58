import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { TaskThread } from "./task-thread";

const [ANSWER, THROW, EXIT] = [0, 1, 2];

/** Stands in for the engine: the upload's first byte says how to behave. */
const SCRIPT = `
  import { parentPort } from "node:worker_threads";
  let inHand = 0;
  parentPort.on("message", ({ upload }) => {
    if (upload[0] === ${THROW}) throw new Error("out of memory");
    if (upload[0] === ${EXIT}) process.exit(3);
    inHand++;
    setTimeout(() => parentPort.postMessage({ type: "done", result: { inHand: inHand-- } }), 5);
  });`;

let folder: string;
let worker: TaskThread;
const run = (order: number) => worker.run({ upload: Uint8Array.of(order), formats: [] });

beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), "task-thread-"));
  await writeFile(path.join(folder, "worker.mjs"), SCRIPT);
  worker = new TaskThread(path.join(folder, "worker.mjs"));
});
afterAll(() => rm(folder, { recursive: true }));

it("hands the thread one photo at a time", async () => {
  const answers = await Promise.all([run(ANSWER), run(ANSWER), run(ANSWER)]);
  expect(answers).toEqual([{ inHand: 1 }, { inHand: 1 }, { inHand: 1 }]);
});

it.each([
  [THROW, "out of memory"],
  [EXIT, "stopped with code 3"],
])("fails only the call whose thread crashed (%i)", async (order, message) => {
  const [crashing, waiting] = [run(order), run(ANSWER)];
  await expect(crashing).rejects.toThrow(message);
  await expect(waiting).resolves.toEqual({ inHand: 1 });
});

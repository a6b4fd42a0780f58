// The studio's thread. scripts/build-worker.mjs bundles it to dist/studio-worker.mjs.
import { parentPort } from "node:worker_threads";
import { type TaskReply, type TaskRequest, TASKS } from "./tasks";

parentPort?.on("message", async ({ name, inputs }: TaskRequest) => {
  const task = TASKS[name] as (...inputs: unknown[]) => Promise<unknown>;
  const reply: TaskReply = await task(...inputs).then(
    (result) => ({ result }),
    (error: unknown) => ({ error: error instanceof Error ? error : new Error(String(error)) }),
  );
  parentPort?.postMessage(reply);
});

// The studio's thread. scripts/build-worker.mjs bundles it to dist/studio-worker.mjs.
import { parentPort } from "node:worker_threads";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { type TaskReply, type TaskRequest, TASKS } from "./tasks";

async function answer({ name, inputs }: TaskRequest): Promise<void> {
  const task = TASKS[name] as (...inputs: unknown[]) => Promise<unknown>;
  const reply: TaskReply = await task(...inputs).then(
    (result) => ({ result }),
    (error: unknown) => ({ error: error instanceof Error ? error : new Error(String(error)) }),
  );
  // The reply is a copy, which needs room.
  await releaseMemory();
  parentPort?.postMessage(reply);
}

parentPort?.on("message", (request) => void answer(request).then(releaseMemory));

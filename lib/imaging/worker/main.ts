// The engine's thread. scripts/build-worker.mjs bundles it to dist/restore-worker.mjs.
import { parentPort } from "node:worker_threads";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { yieldToRequests } from "@/lib/imaging/yield-to-requests";
import type { OutputFormat, RestoreRequest, WorkerReply } from "./messages";
import { restoreFile } from "./restore-file";

function reply(message: WorkerReply<OutputFormat>): void {
  parentPort?.postMessage(message);
}

async function answer(request: RestoreRequest<OutputFormat>): Promise<void> {
  try {
    const photo = await restoreFile(request, (fraction) => reply({ type: "progress", fraction }));
    // The reply is a copy, which needs room.
    await releaseMemory();
    reply({ type: "done", photo });
  } catch (error) {
    if (isPhotoRefusal(error)) {
      reply({ type: "refused", reason: error.reason, message: error.message });
    } else {
      reply({ type: "failed", error: error instanceof Error ? error : new Error(String(error)) });
    }
  }
}

yieldToRequests();
parentPort?.on("message", (request) => void answer(request).then(releaseMemory));

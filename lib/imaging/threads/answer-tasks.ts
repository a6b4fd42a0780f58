import { parentPort } from "node:worker_threads";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import type { OnProgress } from "@/lib/imaging/engine/progress";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { STOP, type ThreadReply } from "./thread-reply";

function reply(message: ThreadReply<unknown>): void {
  parentPort?.postMessage(message);
}

/** The inside of a TaskThread. */
export function answerTasks<Request>(
  work: (request: Request, onProgress: OnProgress) => Promise<unknown>,
): void {
  async function answer(request: Request): Promise<void> {
    try {
      const result = await work(request, (fraction) => reply({ type: "progress", fraction }));
      // The reply is a copy, which needs room.
      await releaseMemory();
      reply({ type: "done", result });
    } catch (error) {
      if (isPhotoRefusal(error)) {
        reply({ type: "refused", reason: error.reason, message: error.message });
      } else {
        reply({ type: "failed", error: error instanceof Error ? error : new Error(String(error)) });
      }
    }
  }
  parentPort?.on("message", (request) => {
    if (request === STOP) process.exit();
    void answer(request).then(releaseMemory);
  });
}

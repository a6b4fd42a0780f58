import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { PhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { releaseMemory } from "@/lib/imaging/release-memory";
import type { OutputFormat, RestoredPhoto, RestoreRequest, WorkerReply } from "./messages";

/** The server's side of the engine's thread: one photo at a time, and a new thread after a crash. */
export class RestoreWorker {
  private thread: Worker | undefined;
  private readonly takeTurn = pLimit(1);

  constructor(private readonly script: string) {}

  run<F extends OutputFormat>(
    request: RestoreRequest<F>,
    onProgress?: (fraction: number) => void,
  ): Promise<RestoredPhoto<F>> {
    return this.takeTurn(async () => {
      await releaseMemory();
      return this.send(request, onProgress);
    });
  }

  private start(): Worker {
    // The bundle is plain JavaScript and must not inherit the parent's loaders.
    const thread = new Worker(/* turbopackIgnore: true */ this.script, { execArgv: [] });
    const forget = () => {
      if (this.thread === thread) this.thread = undefined;
    };
    return thread.on("error", forget).on("exit", forget);
  }

  private send<F extends OutputFormat>(
    request: RestoreRequest<F>,
    onProgress?: (fraction: number) => void,
  ): Promise<RestoredPhoto<F>> {
    const thread = (this.thread ??= this.start());
    return new Promise((resolve, reject) => {
      const release = () => {
        thread.off("message", onReply).off("error", fail).off("exit", onExit);
        thread.unref();
      };
      const fail = (error: Error) => {
        release();
        reject(error);
      };
      const onExit = (code: number) => fail(new Error(`The engine stopped with code ${code}`));
      const onReply = (reply: WorkerReply<F>) => {
        if (reply.type === "progress") return onProgress?.(reply.fraction);
        if (reply.type === "failed") return fail(reply.error);
        if (reply.type === "refused") {
          return fail(new PhotoRefusal(reply.reason, { message: reply.message }));
        }
        release();
        resolve(reply.photo);
      };
      thread.on("message", onReply).on("error", fail).on("exit", onExit);
      thread.ref();
      thread.postMessage(request);
    });
  }
}

import path from "node:path";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { PhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import type { OnProgress } from "@/lib/imaging/engine/progress";
import "@/lib/env/no-telemetry";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { finishBeforeExit, stopping } from "@/lib/runtime/stopping";
import { STOP, type ThreadReply } from "./thread-reply";

/** Where scripts/build-worker.mjs puts a thread's script. */
export function bundlePath(name: string): string {
  return path.join(/* turbopackIgnore: true */ process.cwd(), "dist", name);
}

/** The server's side of a worker thread: one task at a time, and a new thread after a crash. */
export class TaskThread {
  private thread: Worker | undefined;
  private readonly takeTurn = pLimit(1);

  constructor(private readonly script: string) {}

  run<Result>(request: unknown, onProgress?: OnProgress): Promise<Result> {
    return this.takeTurn(async () => {
      await releaseMemory();
      stopping.throwIfAborted();
      return this.send<Result>(request, onProgress);
    });
  }

  private start(): Worker {
    // The bundle is plain JavaScript and must not inherit the parent's loaders.
    const thread = new Worker(/* turbopackIgnore: true */ this.script, { execArgv: [] });
    // Ended from outside, in the middle of a model, a thread aborts the whole process.
    const askToStop = () => {
      thread.postMessage(STOP);
      void finishBeforeExit(new Promise((resolve) => thread.once("exit", resolve)));
    };
    stopping.addEventListener("abort", askToStop);
    const forget = () => {
      stopping.removeEventListener("abort", askToStop);
      if (this.thread === thread) this.thread = undefined;
    };
    return thread.on("error", forget).on("exit", forget);
  }

  private send<Result>(request: unknown, onProgress?: OnProgress): Promise<Result> {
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
      const onExit = (code: number) => fail(new Error(`The thread stopped with code ${code}`));
      const onReply = (reply: ThreadReply<Result>) => {
        if (reply.type === "progress") return onProgress?.(reply.fraction);
        if (reply.type === "failed") return fail(reply.error);
        if (reply.type === "refused") {
          return fail(new PhotoRefusal(reply.reason, { message: reply.message }));
        }
        release();
        resolve(reply.result);
      };
      thread.on("message", onReply).on("error", fail).on("exit", onExit);
      thread.ref();
      thread.postMessage(request);
    });
  }
}

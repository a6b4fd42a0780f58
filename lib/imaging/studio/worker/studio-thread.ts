import { once } from "node:events";
import path from "node:path";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { singleton } from "@/lib/runtime/singleton";
import type { TaskReply, TaskRequest, Tasks } from "./tasks";

/** Runs one task at a time, and starts a new thread after a crash. */
class StudioThread {
  private thread: Worker | undefined;
  private readonly takeTurn = pLimit(1);

  run<Name extends keyof Tasks>(
    name: Name,
    ...inputs: Parameters<Tasks[Name]>
  ): ReturnType<Tasks[Name]> {
    return this.takeTurn(() => this.send({ name, inputs })) as ReturnType<Tasks[Name]>;
  }

  private start(): Worker {
    const script = path.join(
      /* turbopackIgnore: true */ process.cwd(),
      "dist",
      "studio-worker.mjs",
    );
    // The bundle is plain JavaScript and must not inherit the parent's loaders.
    const thread = new Worker(/* turbopackIgnore: true */ script, { execArgv: [] });
    const forget = (): void => {
      if (this.thread === thread) this.thread = undefined;
    };
    return thread.on("error", forget).on("exit", forget);
  }

  private async send(request: TaskRequest): Promise<unknown> {
    await releaseMemory();
    const thread = (this.thread ??= this.start());
    const exit = new AbortController();
    const onExit = (code: number): void => exit.abort(`The thread stopped with code ${code}`);
    thread.on("exit", onExit).ref();
    try {
      thread.postMessage(request);
      const [reply] = (await once(thread, "message", { signal: exit.signal })) as [TaskReply];
      if ("error" in reply) throw reply.error;
      return reply.result;
    } finally {
      thread.off("exit", onExit).unref();
    }
  }
}

/** For what a customer is waiting on, which must not queue behind a full-size picture. */
export function quickThread(): StudioThread {
  return singleton("studio-quick-thread", () => new StudioThread());
}

export function jobThread(): StudioThread {
  return singleton("studio-job-thread", () => new StudioThread());
}

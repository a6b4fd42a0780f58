import { bundlePath, TaskThread } from "@/lib/imaging/threads/task-thread";
import { singleton } from "@/lib/runtime/singleton";
import type { Tasks } from "./tasks";

interface StudioThread {
  run<Name extends keyof Tasks>(
    name: Name,
    ...inputs: Parameters<Tasks[Name]>
  ): Promise<Awaited<ReturnType<Tasks[Name]>>>;
}

function studioThread(purpose: string): StudioThread {
  const thread = singleton(purpose, () => new TaskThread(bundlePath("studio-worker.mjs")));
  return { run: (name, ...inputs) => thread.run({ name, inputs }) };
}

/** For what a customer is waiting on, which must not queue behind a full-size picture. */
export function quickThread(): StudioThread {
  return studioThread("studio-quick-thread");
}

export function jobThread(): StudioThread {
  return studioThread("studio-job-thread");
}

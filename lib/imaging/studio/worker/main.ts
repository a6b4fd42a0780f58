// The studio's thread. scripts/build-worker.mjs bundles it to dist/studio-worker.mjs.
import { answerTasks } from "@/lib/imaging/threads/answer-tasks";
import { type TaskRequest, TASKS } from "./tasks";

answerTasks(({ name, inputs }: TaskRequest) => {
  const task = TASKS[name] as (...inputs: unknown[]) => Promise<unknown>;
  return task(...inputs);
});

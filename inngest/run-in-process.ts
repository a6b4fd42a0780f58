import { MINUTE } from "@/lib/domain/time";
import { getRunner } from "@/lib/providers/jobs";
import { runSweepTask, SWEEP_TASKS } from "@/lib/use-cases/sweep/sweep";
import { JOBS } from "./jobs";

async function sweepForever(isRestart: boolean): Promise<void> {
  for (const task of Object.keys(SWEEP_TASKS)) await runSweepTask(task, { isRestart });
  setTimeout(() => sweepForever(false), MINUTE).unref();
}

/** Runs the same steps without Inngest, beginning with whatever the last run left unfinished. */
export function runJobsInProcess(): void {
  getRunner().register(JOBS);
  void sweepForever(true);
}

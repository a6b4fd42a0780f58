import { MINUTE } from "@/lib/domain/time";
import { getRunner } from "@/lib/providers/jobs";
import { sweep } from "@/lib/use-cases/sweep/sweep";
import { JOBS } from "./jobs";

async function sweepForever(isRestart: boolean): Promise<void> {
  await sweep({ isRestart });
  setTimeout(() => sweepForever(false), MINUTE).unref();
}

/** Runs the same steps without Inngest, beginning with whatever the last run left unfinished. */
export function runJobsInProcess(): void {
  getRunner().register(JOBS);
  void sweepForever(true);
}

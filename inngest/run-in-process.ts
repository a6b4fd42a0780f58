import { MINUTE } from "@/lib/domain/time";
import { getRunner } from "@/lib/providers/jobs";
import type { JobDefinition } from "@/lib/providers/jobs/job";
import { sweep } from "@/lib/use-cases/sweep/sweep";
import { JOBS } from "./jobs";

const SWEEP: JobDefinition = {
  name: "sweep",
  retries: 0,
  concurrency: 1,
  steps: [{ name: "sweep", run: (occasion) => sweep({ isRestart: occasion === "start" }) }],
};

/** Runs the same steps without Inngest, beginning with whatever the last run left unfinished. */
export function runJobsInProcess(): void {
  const runner = getRunner();
  runner.register([...JOBS, SWEEP]);
  runner.send({ name: "sweep", id: "start" });
  setInterval(() => runner.send({ name: "sweep", id: "minute" }), MINUTE).unref();
}

import { inHeavyTurn, type JobDefinition } from "@/lib/providers/jobs";
import { applyTouchUp, failTouchUp } from "@/lib/use-cases/studio/apply-touch-up";

export const applyTouchUpJob: JobDefinition = {
  name: "apply-touch-up",
  retries: 2,
  concurrency: 1,
  steps: [{ name: "apply", run: (revision) => inHeavyTurn(() => applyTouchUp(revision)) }],
  onFailure: failTouchUp,
};

import { inHeavyTurn, type JobDefinition } from "@/lib/providers/jobs";
import { failRestoration, runRestoration } from "@/lib/use-cases/intake/run-restoration";

export const restorePhotoJob: JobDefinition = {
  name: "restore-photo",
  retries: 2,
  concurrency: 1,
  steps: [{ name: "restore", run: (id) => inHeavyTurn(() => runRestoration(id)) }],
  onFailure: (id) => failRestoration(id),
};

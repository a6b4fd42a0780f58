import type { JobDefinition } from "@/lib/providers/jobs";
import {
  beginRestoration,
  failRestoration,
  runRestoration,
} from "@/lib/use-cases/restorations/run-restoration";

export const restorePhotoJob: JobDefinition = {
  name: "restore-photo",
  retries: 2,
  // The engine works on one photo while the results of another are being stored.
  concurrency: 2,
  steps: [
    { name: "begin", run: beginRestoration },
    { name: "restore", run: runRestoration },
  ],
  onFailure: (id) => failRestoration(id),
};

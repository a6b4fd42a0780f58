import type { JobDefinition } from "@/lib/providers/jobs";
import { preparePrintFiles } from "@/lib/use-cases/prints/print-files";
import { notePrintDelay, submitPrintOrder } from "@/lib/use-cases/prints/submit-print-order";
import { trackPrintOrder } from "@/lib/use-cases/prints/track-print-order";

/** Each step does nothing unless it is its turn, so payment, callbacks and polling share one job. */
export const fulfilPrintOrderJob: JobDefinition = {
  name: "fulfil-print-order",
  retries: 3,
  concurrency: 2,
  steps: [
    { name: "prepare-files", run: preparePrintFiles },
    { name: "submit", run: submitPrintOrder },
    { name: "track", run: trackPrintOrder },
  ],
  onFailure: notePrintDelay,
};

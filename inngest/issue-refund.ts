import type { JobDefinition } from "@/lib/providers/jobs";
import { issueRefund } from "@/lib/use-cases/orders/issue-refund";

export const issueRefundJob: JobDefinition = {
  name: "issue-refund",
  retries: 4,
  concurrency: 2,
  steps: [{ name: "refund", run: issueRefund }],
};

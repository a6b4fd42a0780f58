import type { JobDefinition } from "@/lib/providers/jobs";
import { callHostedModel, failHostedCall } from "@/lib/use-cases/studio/call-hosted-model";
import { takeHostedReply } from "@/lib/use-cases/studio/take-hosted-reply";

export const callHostedModelJob: JobDefinition = {
  name: "call-hosted-model",
  retries: 3,
  // These mostly wait for the provider.
  concurrency: 4,
  steps: [
    { name: "call", run: callHostedModel },
    { name: "take", run: takeHostedReply },
  ],
  onFailure: (id) => failHostedCall(id),
};

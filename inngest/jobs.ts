import { inHeavyTurn } from "@/lib/providers/jobs/heavy-turn";
import type { JobDefinition } from "@/lib/providers/jobs/job";
import { finishDraft, makeDraft } from "@/lib/use-cases/artist/make-draft";
import { failRestoration, runRestoration } from "@/lib/use-cases/results/make/run-restoration";
import { renewPreview } from "@/lib/use-cases/results/make/renew-preview";
import { sendMail } from "@/lib/use-cases/mail/send-mail";
import { issueRefund } from "@/lib/use-cases/orders/issue-refund";
import { preparePrintFiles } from "@/lib/use-cases/prints/print-files";
import { notePrintDelay, submitPrintOrder } from "@/lib/use-cases/prints/submit-print-order";
import { trackPrintOrder } from "@/lib/use-cases/prints/track-print-order";
import { applyTouchUp, failTouchUp } from "@/lib/use-cases/results/make/apply-touch-up";
import { callHostedModel, failHostedCall } from "@/lib/use-cases/studio/call-hosted-model";
import { cutCloseUps, failCloseUps } from "@/lib/use-cases/results/make/cut-close-ups";
import { failFullSize, makeFullSize } from "@/lib/use-cases/results/make/make-full-size";
import { takeHostedReply } from "@/lib/use-cases/studio/take-hosted-reply";

/** For a job whose one step works on a full-size picture. */
function heavyStep(name: string, work: (id: string) => Promise<void>) {
  const run = (id: string): Promise<void> => inHeavyTurn(() => work(id));
  return { concurrency: 1, isHeavy: true, steps: [{ name, run }] };
}

export const JOBS: JobDefinition[] = [
  {
    name: "restore-photo",
    retries: 2,
    ...heavyStep("restore", runRestoration),
    onFailure: (id) => failRestoration(id),
  },
  {
    name: "renew-preview",
    retries: 1,
    ...heavyStep("renew", renewPreview),
    onFailure: failFullSize,
  },
  {
    name: "draft-for-artist",
    retries: 1,
    ...heavyStep("repair", makeDraft),
    onFailure: (id) => finishDraft(id, "failed"),
  },
  {
    name: "apply-touch-up",
    retries: 2,
    ...heavyStep("apply", applyTouchUp),
    onFailure: failTouchUp,
  },
  {
    name: "make-full-size",
    retries: 1,
    ...heavyStep("render", makeFullSize),
    onFailure: failFullSize,
  },
  { name: "cut-close-ups", retries: 1, ...heavyStep("cut", cutCloseUps), onFailure: failCloseUps },
  {
    name: "call-hosted-model",
    retries: 3,
    // These mostly wait for the provider.
    concurrency: 4,
    steps: [{ name: "call", run: callHostedModel }],
    onFailure: (id) => failHostedCall(id),
  },
  // A job of its own, so that a guest's waits for customers, and nobody waits for a provider.
  {
    name: "take-hosted-reply",
    retries: 3,
    concurrency: 1,
    isHeavy: true,
    steps: [{ name: "take", run: takeHostedReply }],
    onFailure: (id) => failHostedCall(id),
  },
  {
    name: "issue-refund",
    retries: 4,
    concurrency: 2,
    steps: [{ name: "refund", run: issueRefund }],
  },
  // Each step does nothing unless it is its turn, so payment, callbacks and polling share one job.
  {
    name: "fulfil-print-order",
    retries: 3,
    concurrency: 2,
    steps: [
      { name: "prepare-files", run: preparePrintFiles },
      { name: "submit", run: submitPrintOrder },
      { name: "track", run: trackPrintOrder },
    ],
    onFailure: notePrintDelay,
  },
  {
    name: "send-mail",
    retries: 3,
    concurrency: 4,
    steps: [{ name: "send", run: sendMail }],
  },
];

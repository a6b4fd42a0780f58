import type { JobDefinition } from "@/lib/providers/jobs";
import { applyTouchUpJob } from "./apply-touch-up";
import { callHostedModelJob } from "./call-hosted-model";
import { draftForArtistJob } from "./draft-for-artist";
import { fulfilPrintOrderJob } from "./fulfil-print-order";
import { issueRefundJob } from "./issue-refund";
import { restorePhotoJob } from "./restore-photo";
import { sendMailJob } from "./send-mail";

export const JOBS: JobDefinition[] = [
  restorePhotoJob,
  draftForArtistJob,
  applyTouchUpJob,
  callHostedModelJob,
  issueRefundJob,
  fulfilPrintOrderJob,
  sendMailJob,
];

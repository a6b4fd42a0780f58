import { z } from "zod";
import { DRAFT_STATUSES } from "@/lib/domain/photos/artist-jobs";
import { moment, pixelSize, text } from "./fields";

const proof = z.object({
  version: z.int(),
  createdAt: moment,
  changeRequest: text,
  declineReason: text,
});
export type Proof = z.infer<typeof proof>;

/** Oldest first. */
export const proofHistoryReply = z.object({ proofs: z.array(proof), roundsLeft: z.int() });
export type ProofHistory = z.infer<typeof proofHistoryReply>;

export const questionReply = z.object({ question: z.string(), askedAt: moment, answer: text });
export type ArtistQuestion = z.infer<typeof questionReply>;

/** All that an artist learns of a job: nothing about the customer, and no money. */
const job = pixelSize.extend({
  id: z.guid(),
  note: text,
  dueAt: moment,
  isOverdue: z.boolean(),
  /** Oldest first. While the last is open, the due time stands still. */
  questions: z.array(questionReply),
  isAwaitingAnswer: z.boolean(),
  isMine: z.boolean(),
  draftStatus: z.enum(DRAFT_STATUSES).nullable(),
  draftNote: text,
  hasRebuiltDraft: z.boolean(),
  spotCount: z.int(),
  hasReference: z.boolean(),
  proofs: z.array(proof),
  withdrawableVersions: z.array(z.int()),
});
export type ArtistJob = z.infer<typeof job>;

export const queueReply = z.object({
  mine: z.array(job),
  /** The most urgent of the unclaimed jobs. */
  waiting: z.array(job),
  waitingTotal: z.int(),
  /** The caller's latest proofs that wait for their customers, and can still be withdrawn. */
  delivered: z.array(job),
});
export type ArtistQueue = z.infer<typeof queueReply>;

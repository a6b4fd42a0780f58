import { z } from "zod";
import { type ArtistQueue, DRAFT_STATUSES, type ProofHistory } from "@/lib/domain/artist-jobs";
import { changeRequestSchema, declineSchema } from "@/lib/domain/schemas/artist";
import { fileSourceSchema } from "@/lib/domain/schemas/photos";
import { dataReply, doneReply, type RouteCatalogue } from "./route-description";

const proofsReply = z.array(
  z.object({
    version: z.int(),
    createdAt: z.iso.datetime(),
    changeRequest: z.string().nullable(),
    declineReason: z.string().nullable(),
  }),
);

const historyReply = z.object({
  proofs: proofsReply,
  roundsLeft: z.int(),
}) satisfies z.ZodType<ProofHistory>;

const jobsReply = z.array(
  z.object({
    id: z.guid(),
    width: z.int(),
    height: z.int(),
    note: z.string().nullable(),
    dueAt: z.iso.datetime(),
    isOverdue: z.boolean(),
    isMine: z.boolean(),
    draftStatus: z.enum(DRAFT_STATUSES).nullable(),
    proofs: proofsReply,
  }),
);

const queueReply = z.object({
  mine: jobsReply,
  waiting: jobsReply,
  waitingTotal: z.int(),
  delivered: jobsReply,
}) satisfies z.ZodType<ArtistQueue>;

export const ARTIST_ROUTES: RouteCatalogue = {
  "GET /artist/jobs": {
    summary:
      "The caller's jobs, the unclaimed ones, and the caller's proofs that are not bought yet",
    access: "artist",
    reply: dataReply(queueReply),
  },
  "POST /artist/jobs/{id}/claim": {
    summary: "Claim a job, and start the engine's repair of it",
    access: "artist",
    reply: doneReply,
  },
  "POST /artist/jobs/{id}/release": {
    summary: "Give a job back to the queue",
    access: "artist",
    reply: doneReply,
  },
  "POST /artist/jobs/{id}/decline": {
    summary: "Decline a job, with a reason for the customer",
    access: "artist",
    body: declineSchema,
    reply: doneReply,
  },
  "POST /artist/jobs/{id}/result": {
    summary: "Deliver a proof",
    access: "artist",
    body: fileSourceSchema,
    takesFile: true,
    reply: doneReply,
  },
  "DELETE /artist/jobs/{id}/proofs/{version}": {
    summary: "Withdraw a proof and delete its files. Withdrawing the last one reopens the job",
    access: "artist",
    reply: doneReply,
  },
  "GET /artist/jobs/{id}/files/{name}": {
    summary:
      "thumbnail; once claimed also original, option1, option2 or a proof's version; once delivered proof-thumbnail",
    access: "artist",
    reply: "image/*",
  },
  "GET /photos/proofs/{id}": {
    summary: "Every version that an artist delivered, and the rounds of changes left",
    access: "user",
    reply: dataReply(historyReply),
  },
  "GET /photos/proofs/{id}/{version}": {
    summary: "One version, watermarked until the photo is paid for",
    access: "user",
    reply: "image/jpeg",
  },
  "POST /photos/proofs/{id}/changes": {
    summary: "Send an unpaid proof back to the artist",
    access: "user",
    body: changeRequestSchema,
    reply: doneReply,
  },
};

import { z } from "zod";
import { RESTORATION_STATUSES } from "@/lib/domain/restorations";
import {
  eventsQuerySchema,
  historyQuerySchema,
  inspectionRequestSchema,
  newPhotoSchema,
  originalQuerySchema,
  resultQuerySchema,
  uploadRequestSchema,
} from "@/lib/domain/schemas/photos";
import { restorationReply } from "./reply-schemas";
import { dataReply, doneReply, type RouteCatalogue } from "./route-description";

const jobReply = z.object({
  jobId: z.guid(),
  status: z.enum(RESTORATION_STATUSES),
  progress: z.int(),
  error: z.string().nullable(),
});

const allowanceReply = z.object({ limit: z.int(), remaining: z.int() });

export const PHOTO_ROUTES: RouteCatalogue = {
  "POST /uploads": {
    summary: "Get a short-lived address to PUT one file to",
    access: "user",
    body: uploadRequestSchema,
    status: 201,
    reply: dataReply(
      z.object({ uploadId: z.guid(), url: z.string(), expiresAt: z.iso.datetime() }),
    ),
  },
  "PUT /uploads/{token}": {
    summary: "Receives the file's bytes when files are kept on disk",
    access: "signed",
    reply: doneReply,
  },
  "POST /uploads/withdraw": {
    summary: "Take an upload back, and delete the unpaid photos made from it",
    access: "user",
    body: inspectionRequestSchema,
    reply: doneReply,
  },
  "GET /photos/allowance": {
    summary: "How many more unpaid restorations the caller may start, by mode",
    access: "user",
    reply: dataReply(z.object({ ai: allowanceReply, human: allowanceReply })),
  },
  "POST /photos": {
    summary:
      "Start a restoration. A repeated `uploadId` or Idempotency-Key header gives the same photo",
    access: "user",
    body: newPhotoSchema,
    takesFile: true,
    status: 201,
    reply: dataReply(
      z.object({ id: z.guid(), ids: z.array(z.guid()), batchId: z.guid(), message: z.string() }),
    ),
  },
  "GET /photos/history": {
    summary: "The caller's restorations, newest first; all of them unless `limit` is given",
    access: "user",
    query: historyQuerySchema,
    reply: doneReply.extend({
      data: z.array(restorationReply),
      page: z.int(),
      total: z.int(),
      totalPages: z.int(),
    }),
  },
  "GET /photos/restoration/{id}": {
    summary: "One restoration",
    access: "user",
    reply: dataReply(restorationReply),
  },
  "GET /photos/batch/{id}": {
    summary: "The photos uploaded together with this one, which may have been deleted",
    access: "user",
    reply: dataReply(z.array(restorationReply)),
  },
  "GET /photos/batch/{id}/zip": {
    summary: "The paid photos of that batch",
    access: "user",
    reply: "application/zip",
  },
  "GET /photos/status/{id}": {
    summary: "A job's status and progress",
    access: "user",
    reply: dataReply(jobReply),
  },
  "GET /photos/events": {
    summary: "Streams job_status_update and job_progress_update",
    access: "user",
    query: eventsQuerySchema,
    reply: "text/event-stream",
  },
  "POST /photos/retry/{id}": {
    summary: "Restart a failed AI restoration",
    access: "user",
    reply: dataReply(restorationReply),
  },
  "DELETE /photos/restore/{id}": {
    summary: "Delete a restoration and its files",
    access: "user",
    reply: doneReply,
  },
  "GET /photos/original/{id}": {
    summary: "A web copy of the upload, or with `download` its exact bytes",
    access: "user",
    query: originalQuerySchema,
    reply: "image/*",
  },
  "GET /photos/preview/{id}": {
    summary: "A result: watermarked and at most 1200 px until paid",
    access: "user",
    query: resultQuerySchema,
    reply: "image/*",
  },
};

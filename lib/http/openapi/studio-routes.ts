import { z } from "zod";
import { RESULT_OPTIONS } from "@/lib/domain/restorations";
import {
  closeUpQuerySchema,
  editChangeSchema,
  editsSchema,
  handOffSchema,
  hostedCallSchema,
  newCloseUpSchema,
  shareSchema,
} from "@/lib/domain/schemas/studio";
import { HOSTED_STATUSES } from "@/lib/domain/studio/hosted";
import type { Studio } from "@/lib/domain/studio/studio";
import { restorationReply } from "./reply-schemas";
import { dataReply, type RouteCatalogue } from "./route-description";

const editsReply = editsSchema.required();

const toolReply = z.object({
  callId: z.guid().nullable(),
  status: z.enum(HOSTED_STATUSES).nullable(),
  message: z.string().nullable(),
  hasResult: z.boolean(),
});

const studio = z.object({
  version: z.int(),
  touchUp: z.object({
    edits: editsReply,
    order: z.array(z.string()),
    status: z.enum(["applied", "applying", "failed"]),
    draft: z.int().nullable(),
  }),
  closeUps: z.array(z.object({ id: z.guid(), left: z.int(), top: z.int(), side: z.int() })),
  hosted: z
    .object({
      provider: z.string(),
      needsVerifiedEmail: z.boolean(),
      tools: z.object({ rebuild: toolReply, colourise: toolReply }),
    })
    .nullable(),
  linkedId: z.guid().nullable(),
  artistCredit: z.number().describe("US dollars"),
  share: z.object({ url: z.string(), option: z.enum(RESULT_OPTIONS) }).nullable(),
}) satisfies z.ZodType<Studio>;

const reply = dataReply(studio);

export const STUDIO_ROUTES: RouteCatalogue = {
  "GET /studio/{id}": {
    summary: "A photo's edits, close-ups, hosted calls, artist's job and share link",
    access: "user",
    reply,
  },
  "PATCH /studio/{id}/touch-up": {
    summary: "Change the edits. Answers when the preview shows them; the full sizes follow by job",
    access: "user",
    body: editChangeSchema,
    reply,
  },
  "GET /studio/{id}/repairs": {
    summary: "The damage map, to lay over the original",
    access: "user",
    reply: "image/png",
  },
  "POST /studio/{id}/close-ups": {
    summary: "Choose a close-up of a large scan by its centre",
    access: "user",
    body: newCloseUpSchema,
    status: 201,
    reply,
  },
  "GET /studio/{id}/close-ups/{closeUp}": {
    summary: "A close-up at full resolution, watermarked until the photo is paid for",
    access: "user",
    query: closeUpQuerySchema,
    reply: "image/jpeg",
  },
  "POST /studio/{id}/hosted": {
    summary: "Send the photo to the hosted model, to rebuild missing parts or to colourise",
    access: "user",
    body: hostedCallSchema,
    status: 202,
    reply,
  },
  "POST /studio/{id}/artist": {
    summary: "Make an artist's job from an AI result. A repeat gives the same job",
    access: "user",
    body: handOffSchema,
    status: 201,
    reply: dataReply(restorationReply),
  },
  "PUT /studio/{id}/share": {
    summary: "Make a paid photo's share link, or change the option it shows",
    access: "user",
    body: shareSchema,
    reply,
  },
  "DELETE /studio/{id}/share": { summary: "Turn the share link off", access: "user", reply },
  "GET /share/{token}/{side}": {
    summary: "A shared photo's `before` or `after`",
    access: "signed",
    reply: "image/jpeg",
  },
};

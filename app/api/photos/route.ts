import { z } from "zod";
import type { Mode } from "@/lib/domain/photos/photos";
import { requiredLine } from "@/lib/domain/schemas/fields";
import { newPhotoSchema } from "@/lib/domain/schemas/photos";
import { describePagesLeftOut } from "@/lib/domain/photos/uploads";
import { check } from "@/lib/http/read-request";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { maxUploadBytes } from "@/lib/use-cases/files/uploads";
import { createPhotos } from "@/lib/use-cases/intake/create-photos";

const idempotencyKeySchema = requiredLine("Idempotency-Key", 200).optional();

const MESSAGES: Record<Mode, string> = {
  ai: "Photo uploaded successfully, starting AI analysis",
  human: "Photo uploaded successfully, queued for professional restoration",
};

export const POST = route({
  summary:
    "Start a restoration. A repeated `uploadId` or Idempotency-Key header gives the same photo",
  access: "guest",
  body: newPhotoSchema,
  fileLimit: { maxBytes: maxUploadBytes },
  reply: data(
    z.object({
      id: z.guid(),
      ids: z.array(z.guid()),
      batchId: z.guid(),
      backId: z.guid().nullable(),
      message: z.string(),
      pagesLeftOut: z.int().optional(),
    }),
    201,
  ),
  async handle({ request, caller, body }) {
    const key = check(idempotencyKeySchema, request.headers.get("idempotency-key") ?? undefined);
    const { photos, pagesLeftOut } = await createPhotos(caller, body, key);
    const [{ id, batchId, backId, mode }] = photos;
    const message =
      MESSAGES[mode] +
      (pagesLeftOut ? `. ${describePagesLeftOut(pagesLeftOut)} Send each with \`page\`.` : "");
    return { id, ids: photos.map((photo) => photo.id), batchId, backId, message, pagesLeftOut };
  },
});

import type { Mode } from "@/lib/domain/restorations";
import { requiredLine } from "@/lib/domain/schemas/fields";
import { newPhotoSchema } from "@/lib/domain/schemas/photos";
import { check, readFormOrJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { maxUploadBytes } from "@/lib/use-cases/files/uploads";
import { createRestorations } from "@/lib/use-cases/intake/create-restoration";

const idempotencyKeySchema = requiredLine("Idempotency-Key", 200).optional();

const MESSAGES: Record<Mode, string> = {
  ai: "Photo uploaded successfully, starting AI analysis",
  human: "Photo uploaded successfully, queued for professional restoration",
};

export const POST = userRoute(async ({ request, caller }) => {
  const idempotencyKey = check(
    idempotencyKeySchema,
    request.headers.get("idempotency-key") ?? undefined,
  );
  const photo = await readFormOrJson(request, newPhotoSchema, maxUploadBytes());
  const rows = await createRestorations(caller, photo, idempotencyKey);
  const [{ id, batchId, mode }] = rows;
  return ok({ id, ids: rows.map((row) => row.id), batchId, message: MESSAGES[mode] }, 201);
});

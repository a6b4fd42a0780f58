import { inspectionRequestSchema } from "@/lib/domain/schemas/photos";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { withdrawUpload } from "@/lib/use-cases/intake/withdraw-upload";

export const POST = userRoute(async ({ request, caller }) => {
  const { uploadId } = await readJson(request, inspectionRequestSchema);
  await withdrawUpload(caller.id, uploadId);
  return ok();
});

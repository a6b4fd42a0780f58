import { inspectionRequestSchema } from "@/lib/domain/schemas/photos";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { inspectUpload } from "@/lib/use-cases/files/inspect-upload";

export const POST = userRoute(async ({ request, caller }) => {
  const { uploadId } = await readJson(request, inspectionRequestSchema);
  return ok(await inspectUpload(caller.id, uploadId));
});

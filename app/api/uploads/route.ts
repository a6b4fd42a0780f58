import { uploadRequestSchema } from "@/lib/domain/schemas/photos";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { createUpload } from "@/lib/use-cases/files/uploads";

export const POST = userRoute(async ({ request, caller }) =>
  ok(await createUpload(caller.id, await readJson(request, uploadRequestSchema)), 201),
);

import { fileSourceSchema } from "@/lib/domain/schemas/photos";
import { readFormOrJson } from "@/lib/http/read-request";
import { artistRoute, ok } from "@/lib/http/route";
import { deliverJob } from "@/lib/use-cases/artist/work-on-job";
import { maxUploadBytes } from "@/lib/use-cases/files/uploads";

export const POST = artistRoute(async ({ request, caller, params }) => {
  await deliverJob(
    caller,
    params.id,
    await readFormOrJson(request, fileSourceSchema, maxUploadBytes()),
  );
  return ok();
});

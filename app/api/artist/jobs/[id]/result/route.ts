import { readResultFile } from "@/lib/http/read-result-file";
import { artistRoute, ok } from "@/lib/http/route";
import { deliverJob } from "@/lib/use-cases/artist/work-on-job";

export const POST = artistRoute(async ({ request, caller, params }) => {
  await deliverJob(caller, params.id, await readResultFile(request));
  return ok();
});

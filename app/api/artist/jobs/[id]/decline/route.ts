import { declineSchema } from "@/lib/domain/schemas/artist";
import { readJson } from "@/lib/http/read-request";
import { artistRoute, ok } from "@/lib/http/route";
import { declineJob } from "@/lib/use-cases/artist/work-on-job";

export const POST = artistRoute(async ({ request, caller, params }) => {
  await declineJob(caller, params.id, (await readJson(request, declineSchema)).reason);
  return ok();
});

import { artistRoute, ok } from "@/lib/http/route";
import { releaseJob } from "@/lib/use-cases/artist/work-on-job";

export const POST = artistRoute(async ({ caller, params }) => {
  await releaseJob(caller, params.id);
  return ok();
});

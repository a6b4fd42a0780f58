import { artistRoute, ok } from "@/lib/http/route";
import { claimJob } from "@/lib/use-cases/artist/work-on-job";

export const POST = artistRoute(async ({ caller, params }) => {
  await claimJob(caller, params.id);
  return ok();
});

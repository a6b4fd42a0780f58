import { ok, userRoute } from "@/lib/http/route";
import { getJobStatuses } from "@/lib/use-cases/restorations/job-statuses";

export const GET = userRoute(async ({ caller, params }) => {
  const [job] = await getJobStatuses(caller, [params.id]);
  return ok(job);
});

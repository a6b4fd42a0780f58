import { eventsQuerySchema } from "@/lib/domain/schemas/photos";
import { jobEventsReply } from "@/lib/http/job-events";
import { readQuery } from "@/lib/http/read-request";
import { userRoute } from "@/lib/http/route";
import { getJobStatuses } from "@/lib/use-cases/restorations/job-statuses";

export const maxDuration = 300;

export const GET = userRoute(async ({ request, caller }) => {
  const { ids } = readQuery(request, eventsQuerySchema);
  return jobEventsReply(request, await getJobStatuses(caller, ids));
});

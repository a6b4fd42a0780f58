import { eventsQuerySchema } from "@/lib/domain/schemas/photos";
import { jobEventsReply } from "@/lib/http/job-events";
import { raw } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getJobStatuses } from "@/lib/use-cases/photos/job-statuses";

export const maxDuration = 300;

export const GET = route({
  summary: "Streams job_status_update and job_progress_update",
  access: "guest",
  query: eventsQuerySchema,
  reply: raw("text/event-stream"),
  handle: async ({ request, caller, query }) =>
    jobEventsReply(request, await getJobStatuses(caller, query.ids)),
});

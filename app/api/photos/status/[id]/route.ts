import { jobStatusReply } from "@/lib/domain/replies/photos";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getJobStatuses } from "@/lib/use-cases/photos/job-statuses";

export const GET = route({
  summary: "A job's status and progress",
  access: "guest",
  reply: data(jobStatusReply),
  handle: async ({ caller, params }) => (await getJobStatuses(caller, [params.id]))[0],
});

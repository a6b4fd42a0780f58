import { declineSchema } from "@/lib/domain/schemas/artist";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { declineJob } from "@/lib/use-cases/artist/work-on-job";

export const POST = route({
  summary: "Decline a job, with a reason for the customer",
  access: "artist",
  body: declineSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => declineJob(caller, params.id, body.reason),
});

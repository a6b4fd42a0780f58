import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { releaseJob } from "@/lib/use-cases/artist/work-on-job";

export const POST = route({
  summary: "Give a job back to the queue",
  access: "artist",
  reply: DONE,
  handle: ({ caller, params }) => releaseJob(caller, params.id),
});

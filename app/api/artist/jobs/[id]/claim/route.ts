import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { claimJob } from "@/lib/use-cases/artist/work-on-job";

export const POST = route({
  summary: "Claim a job, and start the engine's repair of it",
  access: "artist",
  reply: DONE,
  handle: ({ caller, params }) => claimJob(caller, params.id),
});

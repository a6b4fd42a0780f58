import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { advanceTestLabJob } from "@/lib/use-cases/prints/test-lab";

export const POST = route({
  summary: "Move a test lab order one stage on",
  access: "admin",
  reply: DONE,
  handle: ({ params }) => advanceTestLabJob(params.id),
});

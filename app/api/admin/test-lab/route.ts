import { z } from "zod";
import { labJobReply } from "@/lib/domain/replies/orders";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { listTestLabJobs } from "@/lib/use-cases/prints/test-lab";

export const GET = route({
  summary: "The test lab's orders, in local mode only",
  access: "admin",
  reply: data(z.array(labJobReply)),
  handle: () => listTestLabJobs(),
});

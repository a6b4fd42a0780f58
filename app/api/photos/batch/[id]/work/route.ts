import { batchWorkReply } from "@/lib/domain/replies/many";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getBatchWork } from "@/lib/use-cases/studio/get-batch-work";

export const GET = route({
  summary: "Which photos of this one's batch have gone to an artist or a hosted model",
  access: "guest",
  reply: data(batchWorkReply),
  handle: ({ caller, params }) => getBatchWork(caller, params.id),
});

import { queueReply } from "@/lib/domain/replies/artist";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getQueue } from "@/lib/use-cases/artist/get-queue";

export const GET = route({
  summary: "The caller's jobs, the unclaimed ones, and the caller's proofs that are not bought yet",
  access: "artist",
  reply: data(queueReply),
  handle: ({ caller }) => getQueue(caller),
});

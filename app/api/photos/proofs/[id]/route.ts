import { proofHistoryReply } from "@/lib/domain/replies/artist";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { getProofHistory } from "@/lib/use-cases/artist/proofs";

export const GET = route({
  summary: "Every version that an artist delivered, and the rounds of changes left",
  access: "user",
  reply: data(proofHistoryReply),
  handle: ({ caller, params }) => getProofHistory(caller, params.id),
});

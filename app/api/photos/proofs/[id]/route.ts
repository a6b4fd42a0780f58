import { ok, userRoute } from "@/lib/http/route";
import { getProofHistory } from "@/lib/use-cases/artist/proofs";

export const GET = userRoute(async ({ caller, params }) =>
  ok(await getProofHistory(caller, params.id)),
);

import { artistRoute, ok } from "@/lib/http/route";
import { withdrawProof } from "@/lib/use-cases/artist/withdraw-proof";

export const DELETE = artistRoute(async ({ caller, params }) => {
  await withdrawProof(caller, params.id, params.version);
  return ok();
});

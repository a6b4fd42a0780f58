import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { withdrawProof } from "@/lib/use-cases/artist/withdraw-proof";

export const DELETE = route({
  summary: "Withdraw a proof and delete its files. Withdrawing the last one reopens the job",
  access: "artist",
  reply: DONE,
  handle: ({ caller, params }) => withdrawProof(caller, params.id, params.version),
});

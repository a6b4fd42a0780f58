import { artistRateSchema } from "@/lib/domain/schemas/money";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { setArtistRate } from "@/lib/use-cases/admin/money/pay-artists";

export const PUT = route({
  summary: "Set an artist's pay per job, and correct unpaid jobs to it",
  access: "admin",
  body: artistRateSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => setArtistRate(caller, params.id, body),
});

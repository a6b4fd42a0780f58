import { artistsPayReply } from "@/lib/domain/replies/money";
import { monthQuerySchema } from "@/lib/domain/schemas/money";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { listArtistMonths } from "@/lib/use-cases/money/artist-statements";

export const GET = route({
  summary: "Each artist's rate, jobs and pay in a month",
  access: "admin",
  query: monthQuerySchema,
  reply: flat(artistsPayReply),
  handle: async ({ query: { month } }) => ({ month, artists: await listArtistMonths(month) }),
});

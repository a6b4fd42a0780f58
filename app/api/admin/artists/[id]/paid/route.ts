import { artistPaymentSchema } from "@/lib/domain/schemas/money";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { markArtistPaid } from "@/lib/use-cases/admin/money/pay-artists";

export const POST = route({
  summary: "Mark what is owed for a month as paid",
  access: "admin",
  body: artistPaymentSchema,
  reply: DONE,
  handle: ({ caller, params, body }) =>
    markArtistPaid(caller, params.id, body.month, body.expectedAmount),
});

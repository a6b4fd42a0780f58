import { z } from "zod";
import { refundQuoteReply } from "@/lib/domain/replies/admin-records";
import { dollars } from "@/lib/domain/replies/fields";
import { refundQuerySchema, refundSchema } from "@/lib/domain/schemas/admin";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { quoteRefund, refundOrder } from "@/lib/use-cases/admin/orders/refund-order";

export const GET = route({
  summary: "What refunding these lines would pay out, with the prints that it cancels",
  access: "admin",
  query: refundQuerySchema,
  reply: data(refundQuoteReply),
  handle: ({ params, query }) => quoteRefund(params.id, query.lineIds),
});

export const POST = route({
  summary: "Refund some lines, or all that is left. `amount` includes the prints that this cancels",
  access: "admin",
  body: refundSchema,
  reply: data(z.object({ amount: dollars })),
  handle: ({ caller, params, body }) => refundOrder(caller, params.id, body),
});

import { refundQuoteReply } from "@/lib/domain/replies/admin-records";
import { refundSchema } from "@/lib/domain/schemas/admin";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { quoteRefund } from "@/lib/use-cases/admin/orders/refund-order";

export const POST = route({
  summary: "As GET on the refund, for more lines than an address can hold. It changes nothing",
  access: "admin",
  body: refundSchema.pick({ lineIds: true }),
  reply: data(refundQuoteReply),
  handle: ({ params, body }) => quoteRefund(params.id, body.lineIds),
});

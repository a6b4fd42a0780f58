import { paymentQuoteReply } from "@/lib/domain/replies/clients";
import { paymentQuoteSchema } from "@/lib/domain/schemas/clients";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { quotePayment } from "@/lib/use-cases/admin/clients/record-payment";

export const POST = route({
  summary: "What some of a batch's photos cost in cash or by cheque",
  access: "admin",
  body: paymentQuoteSchema,
  reply: data(paymentQuoteReply),
  handle: ({ params, body }) => quotePayment(params.id, body.photoIds),
});

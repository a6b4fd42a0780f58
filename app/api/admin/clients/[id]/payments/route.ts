import { recordedPaymentReply } from "@/lib/domain/replies/clients";
import { offlinePaymentSchema } from "@/lib/domain/schemas/clients";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { recordPayment } from "@/lib/use-cases/admin/clients/record-payment";

export const POST = route({
  summary: "Record a payment in cash or by cheque",
  access: "admin",
  body: offlinePaymentSchema,
  reply: data(recordedPaymentReply, 201),
  handle: ({ caller, params, body }) => recordPayment(caller, params.id, body),
});

import { resendPrintSchema } from "@/lib/domain/schemas/admin";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { retryPrints } from "@/lib/use-cases/admin/orders/print-actions";

export const POST = route({
  summary: "Send a parcel that the lab turned down again",
  access: "admin",
  body: resendPrintSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => retryPrints(caller, params.id, body.recipient),
});

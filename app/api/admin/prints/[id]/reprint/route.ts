import { resendPrintSchema } from "@/lib/domain/schemas/admin";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { reprint } from "@/lib/use-cases/admin/orders/print-actions";

export const POST = route({
  summary: "Print a shipped or cancelled parcel again, free of charge",
  access: "admin",
  body: resendPrintSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => reprint(caller, params.id, body.recipient),
});

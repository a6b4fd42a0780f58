import { addressSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { correctClientAddress } from "@/lib/use-cases/admin/clients/manage-batch";

export const PUT = route({
  summary: "Correct a batch's address, taking it back if it was sent",
  access: "admin",
  body: addressSchema,
  reply: DONE,
  handle: ({ caller, params, body }) => correctClientAddress(caller, params.id, body.email),
});

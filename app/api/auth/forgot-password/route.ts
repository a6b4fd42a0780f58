import { addressSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { requestPasswordReset } from "@/lib/use-cases/account/reset-password";

export const POST = route({
  summary: "Mail a reset link, if the address has an account",
  access: "public",
  body: addressSchema,
  addressLimit: "resetByAddress",
  reply: DONE,
  handle: ({ body }) => requestPasswordReset(body.email),
});

import { resetPasswordSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { resetPassword } from "@/lib/use-cases/account/reset-password";

export const POST = route({
  summary: "Set a password with a reset link",
  access: "signed",
  body: resetPasswordSchema,
  addressLimit: "resetByAddress",
  reply: DONE,
  handle: ({ body }) => resetPassword(body),
});

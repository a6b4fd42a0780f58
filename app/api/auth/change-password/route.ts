import { changePasswordSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { changePassword } from "@/lib/use-cases/account/change-password";

export const PUT = route({
  summary: "Change the password and end all other logins",
  access: "user",
  body: changePasswordSchema,
  reply: DONE,
  handle: ({ caller, body }) => changePassword(caller, body),
});

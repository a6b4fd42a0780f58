import { verifyEmailSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { confirmEmailChange } from "@/lib/use-cases/account/change-email";

export const POST = route({
  summary: "Move the account to its new address, with the link that was sent there",
  access: "user",
  body: verifyEmailSchema,
  reply: DONE,
  handle: ({ caller, body }) => confirmEmailChange(caller, body.token),
});

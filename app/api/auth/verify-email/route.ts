import { verifyEmailSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { verifyEmail } from "@/lib/use-cases/account/verify-email";

export const POST = route({
  summary: "Confirm an address with its link",
  access: "signed",
  body: verifyEmailSchema,
  reply: DONE,
  handle: ({ body }) => verifyEmail(body.token),
});

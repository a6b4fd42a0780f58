import { forgotPasswordSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { clientAddressOf } from "@/lib/http/request-guards";
import { route } from "@/lib/http/route";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { requestPasswordReset } from "@/lib/use-cases/account/reset-password";

export const POST = route({
  summary: "Mail a reset link, if the address has an account",
  access: "public",
  body: forgotPasswordSchema,
  reply: DONE,
  async handle({ request, body }) {
    await countAttempt("resetByAddress", clientAddressOf(request));
    await requestPasswordReset(body.email);
  },
});

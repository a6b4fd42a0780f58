import { resetPasswordSchema } from "@/lib/domain/schemas/account";
import { DONE } from "@/lib/http/replies";
import { clientAddressOf } from "@/lib/http/request-guards";
import { route } from "@/lib/http/route";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { resetPassword } from "@/lib/use-cases/account/reset-password";

export const POST = route({
  summary: "Set a password with a reset link",
  access: "signed",
  body: resetPasswordSchema,
  reply: DONE,
  async handle({ request, body }) {
    await countAttempt("resetByAddress", clientAddressOf(request));
    await resetPassword(body);
  },
});

import { forgotPasswordSchema } from "@/lib/domain/schemas/account";
import { readJson } from "@/lib/http/read-request";
import { clientAddressOf } from "@/lib/http/request-guards";
import { ok, publicRoute } from "@/lib/http/route";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { requestPasswordReset } from "@/lib/use-cases/account/reset-password";

export const POST = publicRoute(async ({ request }) => {
  const { email } = await readJson(request, forgotPasswordSchema);
  await countAttempt("resetByAddress", clientAddressOf(request));
  await requestPasswordReset(email);
  return ok();
});

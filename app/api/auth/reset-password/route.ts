import { resetPasswordSchema } from "@/lib/domain/schemas/account";
import { readJson } from "@/lib/http/read-request";
import { clientAddressOf } from "@/lib/http/request-guards";
import { ok, publicRoute } from "@/lib/http/route";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { resetPassword } from "@/lib/use-cases/account/reset-password";

export const POST = publicRoute(async ({ request }) => {
  const reset = await readJson(request, resetPasswordSchema);
  await countAttempt("resetByAddress", clientAddressOf(request));
  await resetPassword(reset);
  return ok();
});

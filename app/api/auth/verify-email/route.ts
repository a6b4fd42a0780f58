import { verifyEmailSchema } from "@/lib/domain/schemas/account";
import { readJson } from "@/lib/http/read-request";
import { ok, publicRoute } from "@/lib/http/route";
import { verifyEmail } from "@/lib/use-cases/account/verify-email";

export const POST = publicRoute(async ({ request }) => {
  const { token } = await readJson(request, verifyEmailSchema);
  await verifyEmail(token);
  return ok();
});

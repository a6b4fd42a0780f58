import { ok, userRoute } from "@/lib/http/route";
import { resendVerificationLink } from "@/lib/use-cases/account/verify-email";

export const POST = userRoute(async ({ caller }) => {
  await resendVerificationLink(caller);
  return ok();
});

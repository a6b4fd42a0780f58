import { changePasswordSchema } from "@/lib/domain/schemas/account";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { changePassword } from "@/lib/use-cases/account/change-password";

export const PUT = userRoute(async ({ request, caller }) => {
  await changePassword(caller, await readJson(request, changePasswordSchema));
  return ok();
});

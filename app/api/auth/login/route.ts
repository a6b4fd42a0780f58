import { loginSchema } from "@/lib/domain/schemas/account";
import { readJson } from "@/lib/http/read-request";
import { clientAddressOf } from "@/lib/http/request-guards";
import { publicRoute } from "@/lib/http/route";
import { signInReply } from "@/lib/http/sign-in";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { checkCredentials } from "@/lib/use-cases/users/check-credentials";
import { presentUser } from "@/lib/use-cases/users/present-user";

export const POST = publicRoute(async ({ request }) => {
  const credentials = await readJson(request, loginSchema);
  await countAttempt("loginByAddress", clientAddressOf(request));
  return signInReply(presentUser(await checkCredentials(credentials)));
});

import { registerSchema } from "@/lib/domain/schemas/account";
import { readJson } from "@/lib/http/read-request";
import { clientAddressOf } from "@/lib/http/request-guards";
import { publicRoute } from "@/lib/http/route";
import { signInReply } from "@/lib/http/sign-in";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { presentUser } from "@/lib/use-cases/users/present-user";
import { registerUser } from "@/lib/use-cases/account/register-user";

export const POST = publicRoute(async ({ request }) => {
  const account = await readJson(request, registerSchema);
  await countAttempt("registrationByAddress", clientAddressOf(request));
  return signInReply(presentUser(await registerUser(account)), 201);
});

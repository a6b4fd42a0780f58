import { signedInReply } from "@/lib/domain/replies/users";
import { loginSchema } from "@/lib/domain/schemas/account";
import { flat } from "@/lib/http/replies";
import { clientAddressOf } from "@/lib/http/request-guards";
import { route } from "@/lib/http/route";
import { enterAccount } from "@/lib/http/sign-in";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { checkCredentials } from "@/lib/use-cases/users/check-credentials";

export const POST = route({
  summary: "Sign in",
  access: "public",
  body: loginSchema,
  reply: flat(signedInReply),
  async handle({ request, body }) {
    await countAttempt("loginByAddress", clientAddressOf(request));
    return enterAccount(await checkCredentials(body), request.headers);
  },
});

import { signedInReply } from "@/lib/domain/replies/users";
import { signUpSchema } from "@/lib/domain/schemas/arrivals";
import { flat } from "@/lib/http/replies";
import { clientAddressOf } from "@/lib/http/request-guards";
import { route } from "@/lib/http/route";
import { enterAccount } from "@/lib/http/sign-in";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { registerUser } from "@/lib/use-cases/account/register-user";

export const POST = route({
  summary: "Create an account and sign in",
  access: "public",
  body: signUpSchema,
  reply: flat(signedInReply, 201),
  async handle({ request, body }) {
    await countAttempt("registrationByAddress", clientAddressOf(request));
    return enterAccount(await registerUser(body), request.headers);
  },
});

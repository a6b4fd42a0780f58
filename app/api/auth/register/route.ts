import { signedInReply } from "@/lib/domain/replies/users";
import { signUpSchema } from "@/lib/domain/schemas/arrivals";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { enterAccount } from "@/lib/http/sign-in";
import { registerUser } from "@/lib/use-cases/account/register-user";

export const POST = route({
  summary: "Create an account and sign in",
  access: "public",
  body: signUpSchema,
  addressLimit: "registrationByAddress",
  reply: flat(signedInReply, 201),
  handle: async ({ request, body }) => enterAccount(await registerUser(body), request.headers),
});

import { signedInReply } from "@/lib/domain/replies/users";
import { loginSchema } from "@/lib/domain/schemas/account";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { enterAccount } from "@/lib/http/sign-in";
import { checkCredentials } from "@/lib/use-cases/users/check-credentials";

export const POST = route({
  summary: "Sign in",
  access: "public",
  body: loginSchema,
  addressLimit: "loginByAddress",
  reply: flat(signedInReply),
  handle: async ({ request, body }) => enterAccount(await checkCredentials(body), request.headers),
});

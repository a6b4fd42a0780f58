import { signedInReply } from "@/lib/domain/replies/users";
import { refreshSchema } from "@/lib/domain/schemas/account";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { refreshSession } from "@/lib/http/sign-in";

export const POST = route({
  summary: "Exchange a refresh token, once, for new tokens",
  access: "public",
  body: refreshSchema,
  reply: flat(signedInReply),
  handle: ({ body }) => refreshSession(body.refreshToken),
});

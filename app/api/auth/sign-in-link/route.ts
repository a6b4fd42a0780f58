import { signInLinkSchema } from "@/lib/domain/schemas/account";
import { identifyCallerOrGuest } from "@/lib/http/identify-caller";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { requestSignInLink } from "@/lib/use-cases/account/sign-in-link";

export const POST = route({
  summary: "Mail a link that signs in, if the address has an account",
  access: "public",
  body: signInLinkSchema,
  addressLimit: "resetByAddress",
  reply: DONE,
  handle: async ({ request, body }) =>
    requestSignInLink(body, await identifyCallerOrGuest(request.headers)),
});

import { signedInReply } from "@/lib/domain/replies/users";
import { verifyEmailSchema } from "@/lib/domain/schemas/account";
import { identifyCallerOrGuest } from "@/lib/http/identify-caller";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { enterAccount } from "@/lib/http/sign-in";
import { redeemSignInLink } from "@/lib/use-cases/account/sign-in-link";
import { adoptGuest } from "@/lib/use-cases/guests/guests";

export const POST = route({
  summary: "Sign in with a mailed link",
  access: "signed",
  body: verifyEmailSchema,
  addressLimit: "loginByAddress",
  reply: flat(signedInReply),
  async handle({ request, body }) {
    const opener = await identifyCallerOrGuest(request.headers);
    const { account, guestId } = await redeemSignInLink(body.token, opener);
    // A mail app often opens another browser than the one that holds her photos.
    if (guestId) await adoptGuest(guestId, account.id);
    return enterAccount(account, request.headers);
  },
});

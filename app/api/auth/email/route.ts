import { z } from "zod";
import { userReply } from "@/lib/domain/replies/users";
import { addressSchema } from "@/lib/domain/schemas/account";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { setLoginCookie } from "@/lib/http/sign-in";
import { giveAddress } from "@/lib/use-cases/guests/give-address";
import { presentUser } from "@/lib/use-cases/users/present-user";

export const PUT = route({
  summary: "Make a guest's account from her address alone, or correct that address",
  access: "guest",
  body: addressSchema,
  // Like registration it tells which addresses are taken, so the two share a limit.
  addressLimit: "registrationByAddress",
  reply: flat(z.object({ user: userReply })),
  async handle({ caller, body, request }) {
    const account = await giveAddress(caller, body.email);
    // A token lasts an hour, and must not be traded for a cookie that lasts a month.
    if (!request.headers.has("authorization")) await setLoginCookie(caller.loginId);
    return { user: presentUser(account) };
  },
});

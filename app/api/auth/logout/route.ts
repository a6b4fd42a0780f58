import { refreshSchema } from "@/lib/domain/schemas/account";
import { identifyCallerOrGuest } from "@/lib/http/identify-caller";
import { signOut } from "@/lib/http/next-auth";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { openToken } from "@/lib/http/tokens";
import { endLogin } from "@/lib/use-cases/users/logins";

export const POST = route({
  summary: "End this login's cookie and tokens",
  access: "public",
  body: refreshSchema.partial(),
  reply: DONE,
  async handle({ request, body }) {
    const signedIn = await identifyCallerOrGuest(request.headers);
    if (signedIn) await endLogin(signedIn.loginId);
    // For a program whose access token has run out.
    const claims = body.refreshToken && (await openToken("refresh", body.refreshToken));
    if (claims) await endLogin(claims.loginId);
    await signOut({ redirect: false, redirectTo: "/login" });
  },
});

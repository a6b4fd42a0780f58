import { refreshSchema } from "@/lib/domain/schemas/account";
import { identifyCaller } from "@/lib/http/identify-caller";
import { signOut } from "@/lib/http/next-auth";
import { readJson } from "@/lib/http/read-request";
import { ok, publicRoute } from "@/lib/http/route";
import { openToken } from "@/lib/http/tokens";
import { endLogin } from "@/lib/use-cases/users/logins";

/** Also takes the refresh token, for a program whose access token has run out. */
export const POST = publicRoute(async ({ request }) => {
  const { refreshToken } = await readJson(request, refreshSchema.partial());
  const caller = await identifyCaller(request.headers);
  if (caller) await endLogin(caller.loginId);
  const claims = refreshToken && (await openToken("refresh", refreshToken));
  if (claims) await endLogin(claims.loginId);

  await signOut({ redirect: false, redirectTo: "/login" });
  return ok();
});

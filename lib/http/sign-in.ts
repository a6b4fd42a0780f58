import { ShopError } from "@/lib/domain/errors";
import type { User } from "@/lib/domain/users";
import { findCaller, type Login, renewLogin, startLogin } from "@/lib/use-cases/users/logins";
import { presentUser } from "@/lib/use-cases/users/present-user";
import { signIn } from "./next-auth";
import { flatReply } from "./route";
import { openToken, sealToken } from "./tokens";

async function tokenReply(
  { id: loginId, generation }: Login,
  user: User,
  status = 200,
): Promise<Response> {
  const accessToken = await sealToken("access", { loginId, generation });
  const refreshToken = await sealToken("refresh", { loginId, generation });
  return flatReply({ accessToken, refreshToken, user }, status);
}

/** Starts a login: the cookie for browsers, and tokens in the reply for programs. */
export async function signInReply(user: User, status?: number): Promise<Response> {
  const login = await startLogin(user.id);
  const handoff = await sealToken("handoff", { loginId: login.id, generation: login.generation });
  await signIn("credentials", { handoff, redirect: false, redirectTo: "/" });
  return tokenReply(login, user, status);
}

export async function refreshReply(refreshToken: string): Promise<Response> {
  const claims = await openToken("refresh", refreshToken);
  const caller = claims && (await findCaller(claims.loginId));
  const login = caller && (await renewLogin(claims.loginId, claims.generation));
  if (!login)
    throw new ShopError(
      "unauthenticated",
      "This refresh token is no longer valid. Please sign in again.",
    );
  return tokenReply(login, presentUser(caller));
}

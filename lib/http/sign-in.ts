import { ShopError } from "@/lib/domain/errors";
import type { SignedIn, User } from "@/lib/domain/replies/users";
import { findCaller, type Login, renewLogin, startLogin } from "@/lib/use-cases/users/logins";
import { presentUser } from "@/lib/use-cases/users/present-user";
import { bringGuestAlong } from "./bring-guest-along";
import { signIn } from "./next-auth";
import { openToken, sealToken } from "./tokens";

async function withTokens({ id: loginId, generation }: Login, user: User): Promise<SignedIn> {
  const accessToken = await sealToken("access", { loginId, generation });
  const refreshToken = await sealToken("refresh", { loginId, generation });
  return { accessToken, refreshToken, user };
}

/** Also for a login that goes on, since the cookie notes whether it is a guest's. */
export async function setLoginCookie(loginId: string): Promise<void> {
  const handoff = await sealToken("handoff", { loginId, generation: 0 });
  await signIn("credentials", { handoff, redirect: false, redirectTo: "/" });
}

/** Starts a login: the cookie for browsers, and tokens in the reply for programs. */
export async function startSession(row: Parameters<typeof presentUser>[0]): Promise<SignedIn> {
  const login = await startLogin(row.id);
  await setLoginCookie(login.id);
  return withTokens(login, presentUser(row));
}

/** For someone who has just proved her account. What she made as a guest follows her into it. */
export async function enterAccount(
  account: Parameters<typeof startSession>[0],
  headers: Headers,
): Promise<SignedIn> {
  await bringGuestAlong(headers, account.id);
  return startSession(account);
}

export async function refreshSession(refreshToken: string): Promise<SignedIn> {
  const claims = await openToken("refresh", refreshToken);
  const caller = claims && (await findCaller(claims.loginId));
  const login = caller && (await renewLogin(claims.loginId, claims.generation));
  if (!login)
    throw new ShopError(
      "unauthenticated",
      "This refresh token is no longer valid. Please sign in again.",
    );
  return withTokens(login, presentUser(caller));
}

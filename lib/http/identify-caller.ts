import { getToken, type JWT } from "next-auth/jwt";
import { getSecret } from "@/lib/env";
import { type Caller, findCaller } from "@/lib/use-cases/users/logins";
import { usesSecureCookies } from "./request-guards";
import { openToken } from "./tokens";

function readCookie(headers: Headers): Promise<JWT | null> {
  return getToken({ req: { headers }, secret: getSecret(), secureCookie: usesSecureCookies() });
}

/** Whose cookie it is, also once its login has ended. */
export async function cookieHolder(headers: Headers): Promise<"account" | "guest" | null> {
  const hasAccount = (await readCookie(headers))?.hasAccount;
  if (hasAccount === undefined) return null;
  return hasAccount ? "account" : "guest";
}

async function loginIdOf(headers: Headers): Promise<unknown> {
  const authorization = headers.get("authorization");
  // Never falls back to the cookie, since this header switches the cross-site check off.
  if (authorization !== null)
    return (await openToken("access", authorization.replace(/^Bearer\s+/i, "")))?.loginId;

  return (await readCookie(headers))?.loginId;
}

/** By bearer token or cookie. Null for a visitor, an ended login or a deactivated account. */
export async function identifyCallerOrGuest(headers: Headers): Promise<Caller | null> {
  const loginId = await loginIdOf(headers);
  return typeof loginId === "string" ? findCaller(loginId) : null;
}

import { decode, encode } from "next-auth/jwt";
import { HOUR, MINUTE, SECOND } from "@/lib/domain/time";
import { getSecret } from "@/lib/env";
import { LOGIN_LIFETIME } from "@/lib/use-cases/users/logins";

const LIFETIMES = {
  access: HOUR,
  refresh: LOGIN_LIFETIME,
  // Carries a login that we have checked into next-auth, which turns it into the cookie.
  handoff: MINUTE,
};

type TokenKind = keyof typeof LIFETIMES;

export interface TokenClaims {
  loginId: string;
  generation: number;
}

/** Each kind has its own salt, so that one cannot stand in for another. */
export function sealToken(kind: TokenKind, claims: TokenClaims): Promise<string> {
  return encode({
    token: { ...claims },
    secret: getSecret(),
    salt: kind,
    maxAge: LIFETIMES[kind] / SECOND,
  });
}

export async function openToken(kind: TokenKind, token: string): Promise<TokenClaims | null> {
  return decode<TokenClaims>({ token, secret: getSecret(), salt: kind }).catch(() => null);
}

import { and, eq, gt, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { accountTokens, type TokenPurpose } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { DAY, fromNow, HOUR } from "@/lib/domain/time";
import { randomToken, sha256 } from "@/lib/runtime/secrets";

const LIFETIMES: Record<TokenPurpose, number> = {
  verify_email: 3 * DAY,
  reset_password: HOUR,
  change_email: DAY,
  first_admin: DAY,
};

export async function issueToken(
  db: Database,
  purpose: TokenPurpose,
  userId: string | null,
): Promise<string> {
  const token = randomToken();
  const expiresAt = fromNow(LIFETIMES[purpose]);
  await db.insert(accountTokens).values({ hash: sha256(token), purpose, userId, expiresAt });
  return token;
}

function isUsable(purpose: TokenPurpose, token: string): SQL | undefined {
  return and(
    eq(accountTokens.hash, sha256(token)),
    eq(accountTokens.purpose, purpose),
    gt(accountTokens.expiresAt, new Date()),
  );
}

/** Leaves the token as it is, since mail scanners open links too. */
export async function isTokenUsable(purpose: TokenPurpose, token: string): Promise<boolean> {
  const db = await getDb();
  return (await db.$count(accountTokens, isUsable(purpose, token))) > 0;
}

/** Uses the token up and returns whose it was. */
export async function redeemToken(
  db: Database,
  purpose: TokenPurpose,
  token: string,
): Promise<string | null> {
  const [redeemed] = await db.delete(accountTokens).where(isUsable(purpose, token)).returning();
  if (!redeemed) {
    throw new ShopError(
      "invalid_request",
      "This link has expired or was already used. Please ask for a new one.",
    );
  }
  return redeemed.userId;
}

export async function revokeResetLinks(db: Database, userId: string): Promise<void> {
  await db
    .delete(accountTokens)
    .where(and(eq(accountTokens.userId, userId), eq(accountTokens.purpose, "reset_password")));
}

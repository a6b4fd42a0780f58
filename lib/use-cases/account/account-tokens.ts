import { and, eq, gt, inArray, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { accountTokens, type TokenPurpose } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { DAY, fromNow, HOUR } from "@/lib/domain/time";
import { randomToken, sha256 } from "@/lib/runtime/secrets";
import { lockCustomer } from "../transaction";

type Link = typeof accountTokens.$inferSelect;

const LIFETIMES: Record<TokenPurpose, number> = {
  verify_email: 3 * DAY,
  reset_password: HOUR,
  change_email: DAY,
  first_admin: DAY,
  sign_in: HOUR,
};

export async function issueToken(
  db: Database,
  purpose: TokenPurpose,
  userId: string | null,
  details: Partial<Pick<Link, "newEmail" | "guestId" | "clientBatchId" | "expiresAt">> = {},
): Promise<string> {
  const token = randomToken();
  const expiresAt = fromNow(LIFETIMES[purpose]);
  await db
    .insert(accountTokens)
    .values({ hash: sha256(token), purpose, userId, expiresAt, ...details });
  return token;
}

function isAlive(purpose: TokenPurpose): SQL | undefined {
  return and(eq(accountTokens.purpose, purpose), gt(accountTokens.expiresAt, new Date()));
}

function isUsable(purpose: TokenPurpose, token: string): SQL | undefined {
  return and(eq(accountTokens.hash, sha256(token)), isAlive(purpose));
}

export function spentLinkError(): ShopError {
  return new ShopError(
    "invalid_request",
    "This link has expired or was already used. Please ask for a new one.",
  );
}

/** Leaves the token as it is, since mail scanners open links too. */
export async function findLink(purpose: TokenPurpose, token: string): Promise<Link | undefined> {
  const db = await getDb();
  const [link] = await db.select().from(accountTokens).where(isUsable(purpose, token));
  return link;
}

export async function isTokenUsable(purpose: TokenPurpose, token: string): Promise<boolean> {
  return (await findLink(purpose, token)) !== undefined;
}

/** Uses the token up. Her row is locked first, as wherever links end. */
export async function redeemToken(
  db: Database,
  purpose: TokenPurpose,
  token: string,
): Promise<Link> {
  const [link] = await db.select().from(accountTokens).where(isUsable(purpose, token));
  if (link?.userId) await lockCustomer(db, link.userId);
  const [redeemed] = await db.delete(accountTokens).where(isUsable(purpose, token)).returning();
  if (!redeemed) throw spentLinkError();
  return redeemed;
}

/** The address that the account waits to move to. With a token, only if that is its link. */
export async function findNewEmail(
  db: Database,
  userId: string,
  token?: string,
): Promise<string | null> {
  const [link] = await db
    .select({ newEmail: accountTokens.newEmail })
    .from(accountTokens)
    .where(
      and(
        eq(accountTokens.userId, userId),
        token === undefined ? isAlive("change_email") : isUsable("change_email", token),
      ),
    );
  return link?.newEmail ?? null;
}

/** Every link that says something about who holds the account's address. */
export const ADDRESS_LINKS: TokenPurpose[] = [
  "change_email",
  "reset_password",
  "verify_email",
  "sign_in",
];

export async function revokeLinks(
  db: Database,
  userId: string,
  purposes: TokenPurpose[],
): Promise<void> {
  await db
    .delete(accountTokens)
    .where(and(eq(accountTokens.userId, userId), inArray(accountTokens.purpose, purposes)));
}

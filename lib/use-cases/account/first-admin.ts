import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { accountTokens, type UserRow, users } from "@/db/schema";
import type { NewAccount } from "@/lib/domain/schemas/account";
import { getSettings } from "@/lib/env";
import { inTransaction } from "../transaction";
import { issueToken, redeemToken, revokeLinks } from "./account-tokens";
import { endLoginsOf } from "../users/logins";
import { hashPassword } from "../users/passwords";

/** An account that has the address already is taken over, since a stranger may have made it. */
async function makeAdmin(db: Database, { password, ...person }: NewAccount): Promise<UserRow> {
  const access = {
    role: "admin",
    isActive: true,
    isEmailVerified: true,
    googleId: null,
    passwordHash: await hashPassword(password),
  } as const;
  const [admin] = await db
    .insert(users)
    .values({ ...person, ...access })
    .onConflictDoUpdate({ target: users.email, set: access })
    .returning();
  await endLoginsOf(db, admin.id);
  await revokeLinks(db, admin.id, ["change_email"]);
  await db.delete(accountTokens).where(eq(accountTokens.purpose, "first_admin"));
  return admin;
}

/** Does nothing once there is an admin. Returns a one-time link if the settings name none. */
export async function ensureFirstAdmin(): Promise<string | null> {
  const db = await getDb();
  const admins = await db
    .select({ id: users.id })
    .from(users)
    .where(eq(users.role, "admin"))
    .limit(1);
  if (admins.length > 0) return null;

  const { firstAdmin, appUrl } = getSettings();
  if (!firstAdmin) return `${appUrl}/setup?token=${await issueToken(db, "first_admin", null)}`;
  await inTransaction((tx) =>
    makeAdmin(tx.db, { ...firstAdmin, firstName: "Shop", lastName: "Admin" }),
  );
  return null;
}

export function createFirstAdmin({
  token,
  ...account
}: NewAccount & { token: string }): Promise<UserRow> {
  return inTransaction(async ({ db }) => {
    await redeemToken(db, "first_admin", token);
    return makeAdmin(db, account);
  });
}

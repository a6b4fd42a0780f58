import { and, eq, ne, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type UserRow, users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { isGuest } from "@/lib/domain/users/users";

export async function findUser(db: Database, id: string): Promise<UserRow> {
  const [user] = await db.select().from(users).where(eq(users.id, id));
  if (!user) throw new ShopError("not_found", "User not found");
  return user;
}

/** A condition on users, for every list and count of people. */
export function isAccount(): SQL {
  return ne(users.role, "guest");
}

/** For mailing it a link. A change of address under way must not leave a live link at the old one. */
export async function holdAccountAt(db: Database, email: string): Promise<UserRow | undefined> {
  const [user] = await db
    .select()
    .from(users)
    .where(and(eq(users.email, email), eq(users.isActive, true), isAccount()))
    .for("share");
  return user;
}

export async function findAccount(db: Database, id: string): Promise<UserRow> {
  const user = await findUser(db, id);
  if (isGuest(user)) throw new ShopError("not_found", "User not found");
  return user;
}

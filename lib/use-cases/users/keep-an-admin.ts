import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";

/** Locks the admins' rows, so that two of them cannot remove each other at once. */
export async function refuseIfLastAdmin(db: Database, userId: string): Promise<void> {
  const admins = await db
    .select({ id: users.id })
    .from(users)
    .where(and(eq(users.role, "admin"), eq(users.isActive, true)))
    .orderBy(users.id)
    .for("no key update");
  if (admins.length === 1 && admins[0].id === userId) {
    throw new ShopError(
      "conflict",
      "This is the shop's last active admin. Make someone else an admin first.",
    );
  }
}

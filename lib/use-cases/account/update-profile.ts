import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { users } from "@/db/schema";
import type { Recipient } from "@/lib/domain/prints/recipient";
import type { User } from "@/lib/domain/replies/users";
import { presentUser } from "../users/present-user";

export async function updateName(
  userId: string,
  { firstName, lastName }: { firstName?: string; lastName?: string },
): Promise<User> {
  const db = await getDb();
  const [user] = await db
    .update(users)
    .set({ firstName, lastName, updatedAt: new Date() })
    .where(eq(users.id, userId))
    .returning();
  return presentUser(user);
}

export async function saveAddress(userId: string, savedAddress: Recipient | null): Promise<void> {
  const db = await getDb();
  await db.update(users).set({ savedAddress }).where(eq(users.id, userId));
}

import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { users } from "@/db/schema";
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

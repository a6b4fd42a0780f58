import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type UserRow, users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";

export async function findUser(db: Database, id: string): Promise<UserRow> {
  const [user] = await db.select().from(users).where(eq(users.id, id));
  if (!user) throw new ShopError("not_found", "User not found");
  return user;
}

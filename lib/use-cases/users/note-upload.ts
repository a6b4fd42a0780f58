import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type UserRow, users } from "@/db/schema";

export async function noteUpload(db: Database, user: UserRow): Promise<void> {
  if (user.hasUploaded) return;
  await db.update(users).set({ hasUploaded: true }).where(eq(users.id, user.id));
}

import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { getSecret } from "@/lib/env";
import { secretsMatch, sign } from "@/lib/runtime/secrets";

export async function saveReminderChoice(userId: string, wantsReminder: boolean): Promise<void> {
  const db = await getDb();
  await db.update(users).set({ wantsReminder }).where(eq(users.id, userId));
}

/** It never expires, and can do nothing but turn reminders off. */
export function unsubscribeTokenFor(userId: string): string {
  return `${userId}.${sign(getSecret(), `unsubscribe:${userId}`)}`;
}

export async function unsubscribe(token: string): Promise<void> {
  const [userId] = token.split(".");
  if (!secretsMatch(token, unsubscribeTokenFor(userId))) {
    throw new ShopError(
      "invalid_request",
      "This link is not complete. You can also turn reminders off on your account page.",
    );
  }
  await saveReminderChoice(userId, false);
}

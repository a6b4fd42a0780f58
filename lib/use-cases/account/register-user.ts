import type { Database } from "@/db/database";
import { type UserRow, users } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { SignUp } from "@/lib/domain/schemas/arrivals";
import { attribute } from "@/lib/domain/marketing/tracking";
import { startJourney } from "@/lib/use-cases/marketing/funnel";
import { inTransaction } from "../transaction";
import { hashPassword } from "../users/passwords";
import { sendVerificationLink } from "./verify-email";

export async function insertUser(
  db: Database,
  values: typeof users.$inferInsert,
): Promise<UserRow> {
  const [user] = await db
    .insert(users)
    .values({ ...values, ...attribute(values.tracking ?? {}) })
    .onConflictDoNothing()
    .returning();
  if (!user) {
    throw new ShopError(
      "email_taken",
      "An account with this email already exists. Please sign in instead.",
    );
  }
  await startJourney(db, user);
  return user;
}

export async function registerUser({
  password,
  trackingData,
  ...person
}: SignUp): Promise<UserRow> {
  const passwordHash = await hashPassword(password);
  return inTransaction(async (tx) => {
    const user = await insertUser(tx.db, { ...person, passwordHash, tracking: trackingData });
    await sendVerificationLink(tx, user.id);
    return user;
  });
}

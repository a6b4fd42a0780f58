import { and, eq, or, sql, type SQL } from "drizzle-orm";
import { supportRequests, type UserRow, users } from "@/db/schema";
import { isAccount } from "./find-user";

/**
 * A condition on support requests. One that was written without an account is known only by its
 * address. Anyone can register any address, so it belongs to an account only once that is confirmed.
 */
export function isRequestOf({ id, email, isEmailVerified }: UserRow): SQL | undefined {
  const isItsAccount = and(eq(users.id, supportRequests.userId), isAccount());
  const isUnderTheAddress = and(
    eq(supportRequests.email, email),
    sql`not exists (select from ${users} where ${isItsAccount})`,
  );
  return or(eq(supportRequests.userId, id), isEmailVerified ? isUnderTheAddress : undefined);
}

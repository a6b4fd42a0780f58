import type { UserRow } from "@/db/schema";
import type { User } from "@/lib/domain/replies/users";
import { shownEmailOf } from "@/lib/domain/users/users";

/** Field by field, so that a new column never leaks by itself. */
export function presentUser(row: UserRow): User {
  return {
    id: row.id,
    firstName: row.firstName,
    lastName: row.lastName,
    email: shownEmailOf(row),
    role: row.role,
    isActive: row.isActive,
    isEmailVerified: row.isEmailVerified,
    avatar: row.avatar,
    provider: row.provider,
    hasPassword: row.passwordHash !== null,
    wantsReminder: row.wantsReminder,
    createdAt: row.createdAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

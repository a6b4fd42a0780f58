import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type UserRow, users } from "@/db/schema";
import type { User } from "@/lib/domain/replies/users";
import { canDoArtistWork, type Role } from "@/lib/domain/users/users";
import { correctAddress } from "@/lib/use-cases/account/correct-address";
import { findAccount } from "@/lib/use-cases/users/find-user";
import { queueJobsOf } from "../../artist/queue-jobs";
import { releaseJobsOf, unqueueJobsOf } from "../../artist/release-jobs";
import { inTransaction } from "../../transaction";
import { refuseIfLastAdmin } from "../../users/keep-an-admin";
import { type Caller, endLoginsOf } from "../../users/logins";
import { presentUser } from "../../users/present-user";
import { recordAction } from "@/lib/use-cases/record-action";

type Access = Partial<Pick<UserRow, "role" | "isActive">>;

async function changeAccess(db: Database, id: string, change: Access): Promise<UserRow> {
  const endsAdminAccess = change.isActive === false || (change.role ?? "admin") !== "admin";
  if (endsAdminAccess) await refuseIfLastAdmin(db, id);

  const [user] = await db.update(users).set(change).where(eq(users.id, id)).returning();
  if (!user.isActive) await endLoginsOf(db, id);
  if (!user.isActive || !canDoArtistWork(user.role)) await releaseJobsOf(db, id);
  return user;
}

export function setUserStatus(admin: Caller, id: string, isActive: boolean): Promise<User> {
  return inTransaction(async (tx) => {
    const { db } = tx;
    const before = await findAccount(db, id);
    if (before.isActive === isActive) return presentUser(before);
    const user = await changeAccess(db, id, { isActive });
    if (isActive) await queueJobsOf(tx, id);
    else await unqueueJobsOf(tx, id, admin, "customerLeft");
    await recordAction(db, admin, isActive ? "user.activate" : "user.deactivate", id);
    return presentUser(user);
  });
}

export function setUserRole(admin: Caller, id: string, role: Role): Promise<User> {
  return inTransaction(async ({ db }) => {
    const before = await findAccount(db, id);
    if (before.role === role) return presentUser(before);
    const user = await changeAccess(db, id, { role });
    await recordAction(db, admin, "user.role", id, `${before.role} to ${role}`);
    return presentUser(user);
  });
}

export async function correctUserAddress(admin: Caller, id: string, email: string): Promise<User> {
  const user = await findAccount(await getDb(), id);
  return presentUser(user.email === email ? user : await correctAddress(user, email, admin));
}

import { and, eq, gt, ne } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type LoginRow, logins, type UserRow, users } from "@/db/schema";
import { DAY, fromNow } from "@/lib/domain/time";

export const LOGIN_LIFETIME = 30 * DAY;

export type Login = LoginRow;

/** The signed-in user, read from the database for this request. */
export interface Caller extends UserRow {
  loginId: string;
}

export async function startLogin(userId: string): Promise<Login> {
  const db = await getDb();
  const [login] = await db
    .insert(logins)
    .values({ userId, expiresAt: fromNow(LOGIN_LIFETIME) })
    .returning();
  return login;
}

export async function findCaller(loginId: string): Promise<Caller | null> {
  const db = await getDb();
  const [found] = await db
    .select({ user: users })
    .from(logins)
    .innerJoin(users, eq(users.id, logins.userId))
    .where(and(eq(logins.id, loginId), gt(logins.expiresAt, new Date()), eq(users.isActive, true)));
  return found ? { ...found.user, loginId } : null;
}

/** Null unless `generation` is the newest, so that each refresh token works once. */
export async function renewLogin(loginId: string, generation: number): Promise<Login | null> {
  const db = await getDb();
  const [login] = await db
    .update(logins)
    .set({ generation: generation + 1, expiresAt: fromNow(LOGIN_LIFETIME) })
    .where(and(eq(logins.id, loginId), eq(logins.generation, generation)))
    .returning();
  return login ?? null;
}

export async function endLogin(loginId: string): Promise<void> {
  const db = await getDb();
  await db.delete(logins).where(eq(logins.id, loginId));
}

export async function endLoginsOf(
  db: Database,
  userId: string,
  exceptLoginId?: string,
): Promise<void> {
  const isOther = exceptLoginId ? ne(logins.id, exceptLoginId) : undefined;
  await db.delete(logins).where(and(eq(logins.userId, userId), isOther));
}

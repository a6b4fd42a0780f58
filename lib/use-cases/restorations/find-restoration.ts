import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type RestorationRow, restorations } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Caller } from "../users/logins";

/** Ownership is part of every query, so another customer's id looks like no id at all. */
export function isVisibleTo(caller: Caller): SQL | undefined {
  return caller.role === "admin" ? undefined : eq(restorations.userId, caller.id);
}

export function restorationNotFound(): ShopError {
  return new ShopError("not_found", "Restoration not found");
}

export function restorationNotReady(): ShopError {
  return new ShopError("not_ready", "This restoration is not ready yet");
}

async function findOne(db: Database, id: string, access: SQL | undefined): Promise<RestorationRow> {
  const [row] = await db
    .select()
    .from(restorations)
    .where(and(eq(restorations.id, id), access));
  if (!row) throw restorationNotFound();
  return row;
}

/** The caller's own, or anyone's for an admin. */
export async function findVisibleRestoration(caller: Caller, id: string): Promise<RestorationRow> {
  return findOne(await getDb(), id, isVisibleTo(caller));
}

export function findOwnRestoration(
  db: Database,
  userId: string,
  id: string,
): Promise<RestorationRow> {
  return findOne(db, id, eq(restorations.userId, userId));
}

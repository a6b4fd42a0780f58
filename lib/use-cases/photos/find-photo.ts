import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type PhotoRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Caller } from "@/lib/use-cases/users/logins";

/** Ownership is part of every query, so another customer's id looks like no id at all. */
export function isVisibleTo(caller: Caller): SQL | undefined {
  return caller.role === "admin" ? undefined : eq(photos.userId, caller.id);
}

export function photoNotFound(): ShopError {
  return new ShopError("not_found", "Restoration not found");
}

export function photoNotReady(): ShopError {
  return new ShopError("not_ready", "This restoration is not ready yet");
}

/** For jobs, which belong to no caller, and whose photo may have been deleted. */
export async function findPhoto(
  db: Database,
  id: string,
  access?: SQL,
): Promise<PhotoRow | undefined> {
  const [photo] = await db
    .select()
    .from(photos)
    .where(and(eq(photos.id, id), access));
  return photo;
}

export async function findPhotoWhere(
  db: Database,
  id: string,
  access: SQL | undefined,
): Promise<PhotoRow> {
  const photo = await findPhoto(db, id, access);
  if (!photo) throw photoNotFound();
  return photo;
}

/** The caller's own, or anyone's for an admin. */
export async function findVisiblePhoto(caller: Caller, id: string): Promise<PhotoRow> {
  return findPhotoWhere(await getDb(), id, isVisibleTo(caller));
}

export function findOwnPhoto(db: Database, userId: string, id: string): Promise<PhotoRow> {
  return findPhotoWhere(db, id, eq(photos.userId, userId));
}

import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type PhotoRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { scheduleRemoval } from "@/lib/use-cases/files/folder-removals";
import { JPEG, type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";

export function backFolder(backId: string): string {
  return `backs/${backId}`;
}

export function backKey(backId: string, copy: "upload" | "web.jpg"): string {
  return `${backFolder(backId)}/${copy}`;
}

export function backFileOf({ backId }: PhotoRow): ServedFile {
  if (!backId) throw new ShopError("not_found", "This photo has no picture of its back");
  return serveStored(backKey(backId, "web.jpg"), "back.jpg", JPEG);
}

/** Call it after a row has let go of its back, which the photo's other row may still hold. */
export async function dropBackIfUnused(db: Database, { userId, backId }: PhotoRow): Promise<void> {
  if (!backId) return;
  const holdsIt = and(eq(photos.userId, userId), eq(photos.backId, backId));
  if ((await db.$count(photos, holdsIt)) === 0) await scheduleRemoval(db, backFolder(backId));
}

import { and, eq, exists, gt, notExists, notInArray, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import type { Database } from "@/db/database";
import { orderLines, orders, printCartItems, photos, resultVersions } from "@/db/schema";
import { fromNow, MINUTE } from "@/lib/domain/time";
import { scheduleRemoval } from "@/lib/use-cases/files/folder-removals";
import { type ResultVersion, versionFolder } from "@/lib/use-cases/files/storage-keys";
import { isVersion } from "./result-versions";

/** Lets a download that has just begun reach its files. A ZIP opens each only when it gets there. */
const GRACE = 15 * MINUTE;

/**
 * Removes the files of replaced versions, of one photo or of all. One that a touch-up starts from
 * stays, and so does any that a print in a cart or an order was chosen from, since the lab may reprint.
 */
export async function pruneVersions(db: Database, onlyPhotoId?: string): Promise<void> {
  const { restorationId: id, version } = resultVersions;
  const others = alias(resultVersions, "others");
  const found = { found: sql`1` };
  const uses = [
    db
      .select(found)
      .from(photos)
      .where(and(eq(photos.id, id), eq(photos.version, version))),
    db
      .select(found)
      .from(others)
      .where(and(eq(others.restorationId, id), eq(others.baseVersion, version))),
    db
      .select(found)
      .from(printCartItems)
      .where(and(eq(printCartItems.restorationId, id), eq(printCartItems.version, version))),
    db
      .select(found)
      .from(orderLines)
      .innerJoin(orders, eq(orders.id, orderLines.orderId))
      .where(
        and(
          eq(orderLines.restorationId, id),
          sql`(${orderLines.print} ->> 'version')::integer = ${version}`,
          notInArray(orders.status, ["expired", "failed"]),
        ),
      ),
  ];
  const newer = db
    .select(found)
    .from(others)
    .where(and(eq(others.restorationId, id), gt(others.version, version)));
  const isReplaced = and(eq(resultVersions.isRetired, true), exists(newer));
  const unused = await db
    .delete(resultVersions)
    .where(and(onlyPhotoId ? eq(id, onlyPhotoId) : undefined, isReplaced, ...uses.map(notExists)))
    .returning({ id, version });
  for (const result of unused) await scheduleRemoval(db, versionFolder(result), fromNow(GRACE));
}

/** Call it in a transaction. Naming a version that is still in use does no harm. */
export async function retireVersion(db: Database, result: ResultVersion): Promise<void> {
  await db.update(resultVersions).set({ isRetired: true }).where(isVersion(result));
  await pruneVersions(db, result.id);
}

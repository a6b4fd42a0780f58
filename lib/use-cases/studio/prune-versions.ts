import { and, eq, notExists, notInArray, or, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import {
  orderLines,
  orders,
  printCartItems,
  restorations,
  supersededVersions,
  touchUps,
} from "@/db/schema";
import { fromNow, MINUTE } from "@/lib/domain/time";
import { scheduleRemoval } from "../files/folder-removals";
import { type ResultVersion, versionFolder } from "../files/storage-keys";

/** Lets a download that has just begun reach its files. A ZIP opens each only when it gets there. */
const GRACE = 15 * MINUTE;

/**
 * Removes the files of replaced versions, of one photo or of all. The engine's own version stays,
 * and so does any that a print in a cart or in an order was chosen from, since the lab may reprint.
 */
export async function pruneVersions(db: Database, onlyPhotoId?: string): Promise<void> {
  const { restorationId: id, version } = supersededVersions;
  const found = { found: sql`1` };
  const uses = [
    db
      .select(found)
      .from(restorations)
      .where(and(eq(restorations.id, id), eq(restorations.version, version))),
    db
      .select(found)
      .from(touchUps)
      .where(
        and(
          eq(touchUps.restorationId, id),
          or(eq(touchUps.baseVersion, version), eq(touchUps.version, version)),
        ),
      ),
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
  const unused = await db
    .delete(supersededVersions)
    .where(and(onlyPhotoId ? eq(id, onlyPhotoId) : undefined, ...uses.map(notExists)))
    .returning({ id, version });
  for (const result of unused) await scheduleRemoval(db, versionFolder(result), fromNow(GRACE));
}

/** Call it in a transaction. Naming a version that is still in use does no harm. */
export async function retireVersion(db: Database, { id, version }: ResultVersion): Promise<void> {
  await db.insert(supersededVersions).values({ restorationId: id, version }).onConflictDoNothing();
  await pruneVersions(db, id);
}

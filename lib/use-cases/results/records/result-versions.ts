import { and, eq, max, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type PhotoRow, photos, resultVersions, type VersionRow } from "@/db/schema";
import { cancelRemoval, removeUnlessSaved } from "@/lib/use-cases/files/folder-removals";
import { type ResultVersion, versionFolder } from "@/lib/use-cases/files/storage-keys";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";

type Content = Partial<Pick<VersionRow, "baseVersion" | "edits" | "hostedCallIds" | "models">>;

export function isVersion({ id, version }: ResultVersion): SQL {
  return and(eq(resultVersions.restorationId, id), eq(resultVersions.version, version))!;
}

export async function findVersion(
  db: Database,
  result: ResultVersion,
): Promise<VersionRow | undefined> {
  const [row] = await db.select().from(resultVersions).where(isVersion(result));
  return row;
}

export async function newestVersionOf(db: Database, id: string): Promise<number> {
  const [{ newest }] = await db
    .select({ newest: max(resultVersions.version) })
    .from(resultVersions)
    .where(eq(resultVersions.restorationId, id));
  return newest ?? 0;
}

/** The only place where a version gets its number, which is never used twice. Needs the customer's lock. */
export async function addVersion(db: Database, id: string, fields: Content): Promise<VersionRow> {
  const [row] = await db
    .insert(resultVersions)
    .values({ ...fields, restorationId: id, version: (await newestVersionOf(db, id)) + 1 })
    .returning();
  return row;
}

/**
 * For files about to be written. They are removed again unless `showVersion` follows.
 * Undefined if the photo has been deleted.
 */
export async function reserveVersion(
  { id, userId }: PhotoRow,
  content: Content = {},
): Promise<VersionRow | undefined> {
  const made = await inCustomerTransaction(userId, async ({ db }) =>
    (await db.$count(photos, eq(photos.id, id))) ? addVersion(db, id, content) : undefined,
  );
  if (made) await removeUnlessSaved(versionFolder({ id, version: made.version }));
  return made;
}

/** Makes a version the one that the photo shows. Version 0 shows none. */
export async function showVersion(
  db: Database,
  { id, version }: ResultVersion,
  about: Pick<PhotoRow, "resultSizes"> & Partial<Pick<PhotoRow, "report">>,
): Promise<void> {
  await db
    .update(photos)
    .set({ version, ...about })
    .where(eq(photos.id, id));
  await cancelRemoval(db, versionFolder({ id, version }));
}

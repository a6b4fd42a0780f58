import { eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { cpSync, existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { type PhotoRow, photos, resultVersions } from "@/db/schema";
import { ago, HOUR } from "@/lib/domain/time";
import { photoFolder } from "@/lib/use-cases/files/storage-keys";
import type { Shop } from "./shop";

type Change = (photo: PhotoRow, index: number) => Partial<PhotoRow>;

const copyFolder = (from: string, to: string) => cpSync(from, to, { recursive: true });

/** Gives a restored photo later twins in its batch, and returns their ids. */
export async function copyPhoto(
  shop: Shop,
  id: string,
  count: number,
  change?: Change,
  giveFiles = copyFolder,
) {
  const folderOf = (photoId: string) => path.join(shop.dataDir, "files", photoFolder(photoId));
  return shop.withDb(async (db) => {
    const [photo] = await db.select().from(photos).where(eq(photos.id, id));
    const twins = Array.from({ length: count }, (_, index) => ({
      ...photo,
      id: randomUUID(),
      requestKey: null,
      originalFileName: `photo-${index + 2}.jpg`,
      createdAt: new Date(photo.createdAt.getTime() + index + 1),
      ...change?.(photo, index),
    }));
    // On Blob the twins go without pictures.
    if (existsSync(folderOf(id)))
      for (const twin of twins) giveFiles(folderOf(id), folderOf(twin.id));
    await db.insert(photos).values(twins);
    const versions = await db
      .select()
      .from(resultVersions)
      .where(eq(resultVersions.restorationId, id));
    await db
      .insert(resultVersions)
      .values(twins.flatMap((twin) => versions.map((row) => ({ ...row, restorationId: twin.id }))));
    return twins.map((twin): string => twin.id);
  });
}

/** Gives a restored photo older twins, which share its files, until its owner has `total`. */
export async function fillHistory(shop: Shop, id: string, total: number) {
  const standApart: Change = (_, index) => ({
    batchId: randomUUID(),
    createdAt: ago((index + 1) * HOUR),
  });
  await copyPhoto(shop, id, total - 1, standApart, symlinkSync);
}

/** The same, as later photos of its batch. */
export async function fillBatch(
  shop: Shop,
  id: string,
  total: number,
  change: Partial<PhotoRow> = {},
) {
  await copyPhoto(shop, id, total - 1, () => change, symlinkSync);
}

import { eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { type PhotoRow, photos } from "@/db/schema";
import { ago, HOUR } from "@/lib/domain/time";
import { photoFolder } from "@/lib/use-cases/files/storage-keys";
import type { Shop } from "./shop";

/** Gives a restored photo older twins, which share its files, until its owner has `total`. */
export async function fillHistory(
  shop: Shop,
  id: string,
  total: number,
  changeOf?: (photo: PhotoRow, index: number) => Partial<PhotoRow>,
) {
  const folderOf = (photoId: string) => path.join(shop.dataDir, "files", photoFolder(photoId));
  await shop.withDb(async (db) => {
    const [photo] = await db.select().from(photos).where(eq(photos.id, id));
    const twins = Array.from({ length: total - 1 }, (_, index) => ({
      ...photo,
      id: randomUUID(),
      batchId: randomUUID(),
      requestKey: null,
      originalFileName: `photo-${index + 2}.jpg`,
      createdAt: ago((index + 1) * HOUR),
      ...changeOf?.(photo, index),
    }));
    // On Blob the twins go without pictures.
    if (existsSync(folderOf(id)))
      for (const twin of twins) symlinkSync(folderOf(id), folderOf(twin.id));
    await db.insert(photos).values(twins);
  });
}

/** The same, as later photos of its batch. */
export function fillBatch(shop: Shop, id: string, total: number, change: Partial<PhotoRow> = {}) {
  return fillHistory(shop, id, total, ({ batchId, createdAt }, index) => ({
    batchId,
    createdAt: new Date(createdAt.getTime() + index + 1),
    ...change,
  }));
}

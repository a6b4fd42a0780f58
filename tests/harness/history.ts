import { eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { existsSync, symlinkSync } from "node:fs";
import path from "node:path";
import { type PhotoRow, photos } from "@/db/schema";
import { ago, HOUR } from "@/lib/domain/time";
import { photoFolder } from "@/lib/use-cases/files/storage-keys";
import type { Shop } from "./shop";

type Change = (photo: PhotoRow, index: number) => Partial<PhotoRow>;

/** Gives a restored photo later twins in its batch, which share its files. Returns their ids. */
export async function copyPhoto(shop: Shop, id: string, count: number, change?: Change) {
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
      for (const twin of twins) symlinkSync(folderOf(id), folderOf(twin.id));
    await db.insert(photos).values(twins);
    return twins.map((twin): string => twin.id);
  });
}

/** Gives a restored photo older twins, each a batch of its own, until its owner has `total`. */
export async function fillHistory(shop: Shop, id: string, total: number) {
  await copyPhoto(shop, id, total - 1, (_, index) => ({
    batchId: randomUUID(),
    createdAt: ago((index + 1) * HOUR),
  }));
}

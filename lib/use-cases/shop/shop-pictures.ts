import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { shopExamples, shopProfile, type ShopProfileRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { FileSource } from "@/lib/domain/schemas/photos";
import type { NewExample } from "@/lib/domain/schemas/shop";
import { MAX_EXAMPLES, SHOP_PICTURE_TYPES, type ShopPictureFile } from "@/lib/domain/shop/shop";
import type { Size } from "@/lib/domain/size";
import type { Raster } from "@/lib/imaging/pixels/raster";
import {
  makeExamplePictures,
  makeLogoPictures,
  type ShopPictures,
  shrinkForExample,
} from "@/lib/imaging/shop-pictures";
import { getStorage } from "@/lib/providers/storage";
import {
  cancelRemoval,
  removeDueFolders,
  removeUnlessSaved,
  scheduleRemoval,
} from "@/lib/use-cases/files/folder-removals";
import { withUploadedPhoto } from "@/lib/use-cases/files/open-photo";
import { type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { discardUpload } from "@/lib/use-cases/files/uploads";
import { recordAction } from "@/lib/use-cases/record-action";
import { readProfileRow } from "@/lib/use-cases/shop-identity";
import { inTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";
import { lockProfile } from "./shop-profile";

function folderOf(id: string): string {
  return `shop/${id}`;
}

async function withUploadedPicture<Result>(
  admin: Caller,
  source: FileSource,
  work: (picture: Raster) => Promise<Result>,
): Promise<Result> {
  try {
    return await withUploadedPhoto(admin.id, source, ({ picture }) => work(picture));
  } finally {
    await discardUpload(admin.id, source);
  }
}

async function storeShopPictures({ files, ...size }: ShopPictures): Promise<Size & { id: string }> {
  const id = randomUUID();
  await removeUnlessSaved(folderOf(id));
  for (const [file, bytes] of Object.entries(files))
    await getStorage().put(`${folderOf(id)}/${file}`, bytes);
  return { id, ...size };
}

export async function replaceLogo(admin: Caller, logo: ShopProfileRow["logo"]): Promise<void> {
  await inTransaction(async ({ db }) => {
    const { logo: former } = await lockProfile(db);
    if (!former && !logo) return;
    await db.update(shopProfile).set({ logo });
    if (logo) await cancelRemoval(db, folderOf(logo.id));
    if (former) await scheduleRemoval(db, folderOf(former.id));
    await recordAction(db, admin, "shop.profile", null, logo ? "logo set" : "logo removed");
  });
  await removeDueFolders();
}

export async function setLogo(admin: Caller, source: FileSource): Promise<void> {
  const pictures = await withUploadedPicture(admin, source, makeLogoPictures);
  await replaceLogo(admin, await storeShopPictures(pictures));
}

export async function addExample(admin: Caller, example: NewExample): Promise<{ id: string }> {
  const open = (uploadId: string): Promise<Raster> =>
    withUploadedPicture(admin, { uploadId }, shrinkForExample);
  const pictures = await makeExamplePictures(
    await open(example.beforeUploadId),
    await open(example.afterUploadId),
  );
  const stored = await storeShopPictures(pictures);

  await inTransaction(async ({ db }) => {
    await lockProfile(db);
    if ((await db.$count(shopExamples)) >= MAX_EXAMPLES)
      throw new ShopError(
        "conflict",
        `The landing page shows ${MAX_EXAMPLES} examples at most. Please remove one first.`,
      );
    await db.insert(shopExamples).values({ ...stored, caption: example.caption });
    await cancelRemoval(db, folderOf(stored.id));
    await recordAction(db, admin, "shop.profile", null, "example added");
  });
  return { id: stored.id };
}

export async function removeExample(admin: Caller, id: string): Promise<void> {
  await inTransaction(async ({ db }) => {
    const removed = await db.delete(shopExamples).where(eq(shopExamples.id, id)).returning();
    if (removed.length === 0) throw new ShopError("not_found", "That example has been removed.");
    await scheduleRemoval(db, folderOf(id));
    await recordAction(db, admin, "shop.profile", null, "example removed");
  });
  await removeDueFolders();
}

export async function getShopPicture(id: string, file: string): Promise<ServedFile> {
  const db = await getDb();
  const isOnShow =
    Object.hasOwn(SHOP_PICTURE_TYPES, file) &&
    ((await readProfileRow(db)).logo?.id === id ||
      (await db.$count(shopExamples, eq(shopExamples.id, id))) > 0);
  if (!isOnShow) throw new ShopError("not_found", "The shop has no such picture.");
  return serveStored(`${folderOf(id)}/${file}`, file, SHOP_PICTURE_TYPES[file as ShopPictureFile]);
}

export async function getLogo(): Promise<ServedFile> {
  const { logo } = await readProfileRow(await getDb());
  if (!logo) throw new ShopError("not_found", "The shop has no logo.");
  return getShopPicture(logo.id, "logo.png");
}

import { randomUUID } from "node:crypto";
import { getDb } from "@/db/client";
import type { PhotoRow } from "@/db/schema";
import type { FileSource } from "@/lib/domain/schemas/photos";
import type { Scan } from "@/lib/imaging/decode/decode-photo";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { getStorage } from "@/lib/providers/storage";
import {
  cancelRemoval,
  removeDueFolders,
  removeUnlessSaved,
} from "@/lib/use-cases/files/folder-removals";
import { withUploadedPhoto } from "@/lib/use-cases/files/open-photo";
import type { ServedFile } from "@/lib/use-cases/files/served-file";
import { discardIfRefused, discardUpload, type UploadedFile } from "@/lib/use-cases/files/uploads";
import {
  backFileOf,
  backFolder,
  backKey,
  dropBackIfUnused,
} from "@/lib/use-cases/photos/back-files";
import { findOwnPhoto } from "@/lib/use-cases/photos/find-photo";
import { changeBothRows } from "@/lib/use-cases/photos/handed-over";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";

type Back = Pick<PhotoRow, "backId" | "backFormat">;

async function storeBack({ picture, format }: Scan, file: UploadedFile): Promise<Back> {
  const backId = randomUUID();
  await removeUnlessSaved(backFolder(backId));
  await getStorage().put(backKey(backId, "upload"), file.bytes);
  await getStorage().put(backKey(backId, "web.jpg"), await makeWebCopy(picture, SIDES.web));
  return { backId, backFormat: format };
}

async function replaceBack(userId: string, id: string, back: Back): Promise<void> {
  await inCustomerTransaction(userId, async ({ db }) => {
    const before = await findOwnPhoto(db, userId, id);
    await changeBothRows(db, id, back);
    await dropBackIfUnused(db, before);
    if (back.backId) await cancelRemoval(db, backFolder(back.backId));
  });
  await removeDueFolders();
}

/** A back is kept as it is, so it costs nothing and counts towards no allowance. */
export async function saveBack(userId: string, id: string, source: FileSource): Promise<void> {
  await findOwnPhoto(await getDb(), userId, id);
  const back = await withUploadedPhoto(userId, source, storeBack).catch(async (error: unknown) => {
    await discardIfRefused(userId, source, error);
    throw error;
  });
  await replaceBack(userId, id, back);
  await discardUpload(userId, source);
}

export function removeBack(userId: string, id: string): Promise<void> {
  return replaceBack(userId, id, { backId: null, backFormat: null });
}

export async function getBack(userId: string, id: string): Promise<ServedFile> {
  return backFileOf(await findOwnPhoto(await getDb(), userId, id));
}

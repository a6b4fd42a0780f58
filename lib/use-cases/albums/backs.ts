import { randomUUID } from "node:crypto";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import type { PhotoRow } from "@/db/schema";
import type { BackSource } from "@/lib/domain/schemas/photos";
import type { Scan } from "@/lib/imaging/decode/decode-photo";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { getStorage } from "@/lib/providers/storage";
import {
  cancelRemoval,
  removeDueFolders,
  removeUnlessSaved,
} from "@/lib/use-cases/files/folder-removals";
import { withUploadedPhoto } from "@/lib/use-cases/files/open-photo";
import { pageAsFile } from "@/lib/use-cases/files/page-as-file";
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

export interface StoredBack {
  columns: Back;
  /** Call it in the transaction that gives the back to a photo. */
  keep(db: Database): Promise<void>;
  /** Call it after that transaction. */
  discardUpload(): Promise<void>;
}

/** Its files are removed again unless it is kept. */
export async function storeBack(userId: string, source: BackSource): Promise<StoredBack> {
  const { page } = source;
  async function store(
    { picture, format, pageCount }: Scan,
    sent: UploadedFile,
  ): Promise<StoredBack> {
    const file = page && pageCount > 1 ? await pageAsFile(sent, picture, page) : sent;
    const backId = randomUUID();
    await removeUnlessSaved(backFolder(backId));
    await getStorage().put(backKey(backId, "upload"), file.bytes);
    await getStorage().put(backKey(backId, "web.jpg"), await makeWebCopy(picture, SIDES.web));
    return {
      columns: { backId, backFormat: file === sent ? format : "png" },
      keep: (db) => cancelRemoval(db, backFolder(backId)),
      // Its other pages may follow, so an upload that was named by page is left to lapse.
      discardUpload: async () => (file === sent ? discardUpload(userId, source) : undefined),
    };
  }
  try {
    return await withUploadedPhoto(userId, source, store, page && page - 1);
  } catch (error) {
    if (!page) await discardIfRefused(userId, source, error);
    throw error;
  }
}

async function replaceBack(userId: string, id: string, back?: StoredBack): Promise<void> {
  await inCustomerTransaction(userId, async ({ db }) => {
    const before = await findOwnPhoto(db, userId, id);
    await changeBothRows(db, id, back?.columns ?? { backId: null, backFormat: null });
    await dropBackIfUnused(db, before);
    await back?.keep(db);
  });
  await removeDueFolders();
}

/** A back is kept as it is, so it costs nothing and counts towards no allowance. */
export async function saveBack(userId: string, id: string, source: BackSource): Promise<void> {
  await findOwnPhoto(await getDb(), userId, id);
  const back = await storeBack(userId, source);
  await replaceBack(userId, id, back);
  await back.discardUpload();
}

export function removeBack(userId: string, id: string): Promise<void> {
  return replaceBack(userId, id);
}

export async function getBack(userId: string, id: string): Promise<ServedFile> {
  return backFileOf(await findOwnPhoto(await getDb(), userId, id));
}

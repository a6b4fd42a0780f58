import { and, eq, isNotNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { previewViews, photos, supportAnswers, supportRequests } from "@/db/schema";
import { idsOf } from "@/lib/domain/lists";
import { backUploadsOf, exportAlbums } from "@/lib/use-cases/albums/export-albums";
import { findSavedAddress, listAddresses } from "@/lib/use-cases/orders/address-book";
import { selectPhotos } from "@/lib/use-cases/photos/get-photos";
import { loadProofs } from "../artist/proofs";
import { everyFileOf } from "@/lib/use-cases/results/archives/every-file";
import { getCart } from "../cart/get-cart";
import { type Archive, fileOf, type ServedFile } from "../files/served-file";
import { listOrders } from "../orders/get-orders";
import { awaitContents } from "@/lib/use-cases/results/archives/archive-contents";
import { uploadedFileOf } from "@/lib/use-cases/results/serve/get-original";
import { exportStudio } from "../studio/export-studio";
import { whenApplied } from "@/lib/use-cases/results/make/find-touch-up";
import type { Caller } from "../users/logins";
import { presentUser } from "../users/present-user";
import { isRequestOf } from "../users/support-requests";

async function exportMessages(db: Database, caller: Caller): Promise<object> {
  const previewAnswers = await db
    .select({ restorationId: photos.id, answer: previewViews.answer })
    .from(previewViews)
    .innerJoin(photos, eq(photos.id, previewViews.restorationId))
    .where(and(eq(photos.userId, caller.id), isNotNull(previewViews.answer)));
  const support = await db
    .select({
      sentAt: supportRequests.createdAt,
      message: supportRequests.message,
      answer: supportAnswers.message,
    })
    .from(supportRequests)
    .leftJoin(supportAnswers, eq(supportAnswers.requestId, supportRequests.id))
    .where(isRequestOf(caller))
    .orderBy(supportRequests.createdAt, supportAnswers.createdAt);
  return { previewAnswers, support };
}

function inFolder(folder: string, files: ServedFile[]): ServedFile[] {
  return files.map((file) => ({ ...file, fileName: `${folder}/${file.fileName}` }));
}

/** All that the shop holds on the caller. Unpaid results keep their watermark. */
export async function exportAccount(caller: Caller): Promise<Archive> {
  const db = await getDb();
  const stored = await db
    .select()
    .from(photos)
    .where(eq(photos.userId, caller.id))
    .orderBy(photos.createdAt);
  const applied = await Promise.all(stored.map(whenApplied));

  const record = {
    profile: presentUser(caller),
    savedAddress: await findSavedAddress(caller.id),
    addressBook: await listAddresses(caller.id),
    tracking: caller.tracking,
    adsConsent: caller.adsConsent,
    restorations: await selectPhotos(eq(photos.userId, caller.id)),
    proofs: await loadProofs(db, idsOf(applied)),
    studio: await exportStudio(caller.id),
    ...(await exportAlbums(caller)),
    cart: await getCart(caller.id),
    orders: await listOrders(caller.id),
    ...(await exportMessages(db, caller)),
  };

  const { entries, missing } = await awaitContents([
    ...inFolder("originals", applied.map(uploadedFileOf)),
    ...inFolder("backs", backUploadsOf(applied)),
    ...inFolder("restored", await everyFileOf(applied)),
  ]);
  const account = {
    name: "account.json",
    open: async () => fileOf(JSON.stringify(record, null, 2)),
  };
  return { fileName: "my-data.zip", entries: [account, ...entries], missing };
}

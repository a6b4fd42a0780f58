import { and, eq, isNotNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { previewViews, restorations, supportAnswers, supportRequests } from "@/db/schema";
import { backUploadsOf, exportAlbums } from "@/lib/use-cases/albums/export-albums";
import { listAddresses } from "@/lib/use-cases/orders/address-book";
import { selectRestorations } from "@/lib/use-cases/restorations/get-restorations";
import { loadProofs } from "../artist/proofs";
import { everyVersionOf } from "../artist/version-files";
import { getCart } from "../cart/get-cart";
import { type Archive, fileOf, type ServedFile } from "../files/served-file";
import { listOrders } from "../orders/get-orders";
import { awaitContents } from "../downloads/archive-contents";
import { uploadedFileOf } from "../downloads/get-original";
import { exportStudio } from "../studio/export-studio";
import { whenApplied } from "../studio/find-touch-up";
import type { Caller } from "../users/logins";
import { presentUser } from "../users/present-user";
import { isRequestOf } from "../users/support-requests";

async function exportMessages(db: Database, caller: Caller): Promise<object> {
  const previewAnswers = await db
    .select({ restorationId: restorations.id, answer: previewViews.answer })
    .from(previewViews)
    .innerJoin(restorations, eq(restorations.id, previewViews.restorationId))
    .where(and(eq(restorations.userId, caller.id), isNotNull(previewViews.answer)));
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
    .from(restorations)
    .where(eq(restorations.userId, caller.id))
    .orderBy(restorations.createdAt);
  const photos = await Promise.all(stored.map(whenApplied));

  const record = {
    profile: presentUser(caller),
    savedAddress: caller.savedAddress,
    addressBook: await listAddresses(caller.id),
    tracking: caller.tracking,
    adsConsent: caller.adsConsent,
    restorations: await selectRestorations(eq(restorations.userId, caller.id)),
    proofs: await loadProofs(
      db,
      photos.map(({ id }) => id),
    ),
    studio: await exportStudio(caller.id),
    ...(await exportAlbums(caller)),
    cart: await getCart(caller.id),
    orders: await listOrders(caller.id),
    ...(await exportMessages(db, caller)),
  };

  const { entries, missing } = await awaitContents([
    ...inFolder("originals", photos.map(uploadedFileOf)),
    ...inFolder("backs", backUploadsOf(photos)),
    ...inFolder("restored", await everyVersionOf(photos)),
  ]);
  const account = {
    name: "account.json",
    open: async () => fileOf(JSON.stringify(record, null, 2)),
  };
  return { fileName: "my-data.zip", entries: [account, ...entries], missing };
}

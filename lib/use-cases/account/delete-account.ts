import { and, eq, inArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import {
  orderLines,
  orders,
  printOrders,
  refunds,
  photos,
  supportRequests,
  uploads,
  users,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { formatCents } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import { OPEN_PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import { loadUnpaidJobs } from "@/lib/use-cases/money/unpaid-earnings";
import { dropBackIfUnused } from "@/lib/use-cases/photos/back-files";
import { closeRelativesCheckouts, isBeingPrinted } from "@/lib/use-cases/photos/relatives-prints";
import { releaseJobsOf, unqueueJobsOf } from "../artist/release-jobs";
import { removeDueFolders, scheduleRemoval } from "../files/folder-removals";
import { photoFolder } from "../files/storage-keys";
import { removeUploadedFile } from "../files/uploads";
import { closeCheckout } from "../orders/close-checkout";
import { takePrintsOut } from "../orders/take-out-of-carts";
import { inCustomerTransaction } from "../transaction";
import { tryPassword } from "../users/check-credentials";
import { refuseIfLastAdmin } from "../users/keep-an-admin";
import type { Caller } from "../users/logins";
import { isRequestOf } from "../users/support-requests";

async function checkConfirmation(
  { email, passwordHash }: Caller,
  confirmation: string,
): Promise<void> {
  if (passwordHash) {
    if (await tryPassword(email, confirmation, passwordHash)) return;
    throw new ShopError("invalid_request", "That password is incorrect");
  }
  if (confirmation.trim().toLowerCase() !== email) {
    throw new ShopError("invalid_request", "Please type your email address to confirm");
  }
}

async function refuseIfOrdersAreOpen(db: Database, userId: string): Promise<void> {
  const [openPrint] = await db
    .select({ id: printOrders.id })
    .from(printOrders)
    .innerJoin(orders, eq(orders.id, printOrders.orderId))
    .where(and(eq(orders.userId, userId), inArray(printOrders.status, OPEN_PRINT_STATUSES)));
  if (openPrint) {
    throw new ShopError(
      "conflict",
      "Your prints are still being made. You can delete your account once they have shipped.",
    );
  }
  if (await isBeingPrinted(db, eq(photos.userId, userId))) {
    throw new ShopError(
      "conflict",
      "A relative's print of one of your photos is still being made. You can delete your account once it has shipped.",
    );
  }
}

/** Without her account, the shop would no longer know whom to pay. */
async function refuseIfPayIsOwed(db: Database, userId: string): Promise<void> {
  const unpaid = await loadUnpaidJobs(db, userId);
  const owed = sum(unpaid.map(({ cents, jobCount }) => cents * jobCount));
  if (owed === 0) return;
  throw new ShopError(
    "conflict",
    `The shop still owes you ${formatCents(owed)} for your work. You can delete your account once that has been paid.`,
  );
}

/** Amounts and dates stay for the books; names, addresses and tracking numbers go. */
async function anonymiseOrders(db: Database, userId: string): Promise<void> {
  const ownOrders = db.select({ id: orders.id }).from(orders).where(eq(orders.userId, userId));
  await db.update(orders).set({ buyer: null }).where(eq(orders.userId, userId));
  await db
    .update(orderLines)
    .set({ fileName: null, recipient: null, gift: null })
    .where(inArray(orderLines.orderId, ownOrders));
  await db
    .update(printOrders)
    .set({ recipient: null, shipments: [], problem: null })
    .where(inArray(printOrders.orderId, ownOrders));
  // An admin may have typed anything there.
  await db
    .update(refunds)
    .set({ reason: "The account has been deleted." })
    .where(inArray(refunds.orderId, ownOrders));
}

export async function deleteAccount(caller: Caller, confirmation: string): Promise<void> {
  await checkConfirmation(caller, confirmation);
  await closeCheckout(caller.id);
  await closeRelativesCheckouts(eq(photos.userId, caller.id));

  const unfinished = await inCustomerTransaction(caller.id, async (tx) => {
    const { db } = tx;
    if (caller.role === "admin") await refuseIfLastAdmin(db, caller.id);
    await refuseIfOrdersAreOpen(db, caller.id);
    await refuseIfPayIsOwed(db, caller.id);
    await anonymiseOrders(db, caller.id);
    await takePrintsOut(db, eq(photos.userId, caller.id), "photo_deleted");
    await unqueueJobsOf(tx, caller.id, caller, "customerLeft");

    const deleted = await db.delete(photos).where(eq(photos.userId, caller.id)).returning();
    for (const { id } of deleted) await scheduleRemoval(db, photoFolder(id));
    for (const photo of deleted) await dropBackIfUnused(db, photo);
    const dropped = await db.delete(uploads).where(eq(uploads.userId, caller.id)).returning();
    await releaseJobsOf(db, caller.id);
    await db.delete(supportRequests).where(isRequestOf(caller));
    await db.delete(users).where(eq(users.id, caller.id));
    return dropped;
  });
  await removeDueFolders();
  for (const { id } of unfinished) await removeUploadedFile(id);
}

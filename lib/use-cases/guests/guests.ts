import { randomUUID } from "node:crypto";
import { and, eq, inArray, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import {
  awaitedBatches,
  formerBatchMembers,
  hostedCalls,
  journeys,
  type PhotoRow,
  photos,
  supportRequests,
  touchUps,
  uploads,
  type UserRow,
  users,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { TrackingData } from "@/lib/domain/marketing/tracking";
import { markCopiesAmong } from "@/lib/use-cases/photos/copies";
import { restoreJob } from "@/lib/use-cases/results/make/run-restoration";
import { isUnapplied, touchUpJob } from "@/lib/use-cases/results/make/find-touch-up";
import {
  inCustomerTransaction,
  inTransaction,
  type Transaction,
} from "@/lib/use-cases/transaction";
import { findUser } from "@/lib/use-cases/users/find-user";
import { countNewGuest } from "./limits";
import { refuseIfTaken } from "@/lib/use-cases/account/change-email";
import { insertUser } from "@/lib/use-cases/account/register-user";

export async function createGuest(
  tracking: TrackingData,
  networkAddress: string,
): Promise<UserRow> {
  await countNewGuest(networkAddress);
  const email = `${randomUUID()}@guest.invalid`;
  return inTransaction(({ db }) =>
    insertUser(db, { email, firstName: "Guest", lastName: "", role: "guest", tracking }),
  );
}

/** Touch-ups, close-ups and files hang on the photo, and follow it. */
async function moveBelongings(db: Database, guestId: string, userId: string): Promise<PhotoRow[]> {
  for (const table of [uploads, formerBatchMembers, supportRequests, hostedCalls])
    await db.update(table).set({ userId }).where(eq(table.userId, guestId));

  const awaited = await db.select().from(awaitedBatches).where(eq(awaitedBatches.userId, guestId));
  for (const { batchId } of awaited)
    await db.insert(awaitedBatches).values({ userId, batchId }).onConflictDoNothing();

  // The account may have used the same request key for another photo. Any other key stays, so
  // that a photo whose answer was lost is still found when she sends it again.
  const keysInUse = db
    .select({ requestKey: photos.requestKey })
    .from(photos)
    .where(eq(photos.userId, userId));
  const requestKey = sql`case when ${inArray(photos.requestKey, keysInUse)} then null else ${photos.requestKey} end`;
  return db
    .update(photos)
    .set({ userId, requestKey, updatedAt: sql`${photos.updatedAt}` })
    .where(eq(photos.userId, guestId))
    .returning();
}

/** An account keeps the campaign that first brought it. The funnel goes on with the guest's. */
async function moveCampaign(db: Database, guest: UserRow, account: UserRow): Promise<void> {
  const { tracking, source, medium, campaign } = guest;
  const hasOrigin = account.source !== "direct" || account.campaign !== null;
  const takesOrigin = !hasOrigin && Object.keys(tracking).length > 0;
  await db
    .update(users)
    .set({
      hasUploaded: account.hasUploaded || guest.hasUploaded,
      ...(takesOrigin && { tracking, source, medium, campaign }),
    })
    .where(eq(users.id, account.id));

  await db.delete(journeys).where(eq(journeys.userId, account.id));
  await db.update(journeys).set({ userId: account.id }).where(eq(journeys.userId, guest.id));
}

/** Her waiting work now takes its turn among the customers'. */
async function requeueAsCustomer({ db, enqueue }: Transaction, owned: PhotoRow[]): Promise<void> {
  for (const photo of owned) {
    if (photo.status === "uploaded") enqueue(restoreJob(photo));
    const edits = await db.$count(touchUps, and(eq(touchUps.restorationId, photo.id), isUnapplied));
    if (edits > 0) enqueue(touchUpJob(photo));
  }
}

/** Gives all that a guest has to the account that she has just signed in to, and ends the guest. */
export async function adoptGuest(guestId: string, accountId: string): Promise<void> {
  await inCustomerTransaction(accountId, async (tx) => {
    const { db } = tx;
    const isThisGuest = and(eq(users.id, guestId), eq(users.role, "guest"));
    const [guest] = await db.select().from(users).where(isThisGuest).for("update");
    if (!guest) return;

    const moved = await moveBelongings(db, guestId, accountId);
    await markCopiesAmong(db, moved);
    await moveCampaign(db, guest, await findUser(db, accountId));
    await db.delete(users).where(isThisGuest);

    await requeueAsCustomer(tx, moved);
  });
}

/** Makes an account of the guest herself, so that all she has, campaign included, stays in place. */
export function promoteGuest(guestId: string, email: string): Promise<UserRow> {
  return inCustomerTransaction(guestId, async (tx) => {
    const { db } = tx;
    await refuseIfTaken(db, email);
    const [account] = await db
      .update(users)
      .set({ email, role: "user", firstName: "", createdAt: new Date() })
      .where(and(eq(users.id, guestId), eq(users.role, "guest")))
      .returning();
    if (!account)
      throw new ShopError("conflict", "You have an account already. Please reload this page.");

    await requeueAsCustomer(tx, await db.select().from(photos).where(eq(photos.userId, guestId)));
    return account;
  });
}

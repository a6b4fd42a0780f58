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
import type { TrackingData } from "@/lib/domain/marketing/tracking";
import { restoreJob } from "@/lib/use-cases/results/make/run-restoration";
import { isUnapplied, touchUpJob } from "@/lib/use-cases/results/make/find-touch-up";
import { inCustomerTransaction, inTransaction } from "@/lib/use-cases/transaction";
import { findUser } from "@/lib/use-cases/users/find-user";
import { countNewGuest } from "./limits";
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

/** Gives all that a guest has to the account that she has just signed in to, and ends the guest. */
export async function adoptGuest(guestId: string, accountId: string): Promise<void> {
  await inCustomerTransaction(accountId, async ({ db, enqueue }) => {
    const isThisGuest = and(eq(users.id, guestId), eq(users.role, "guest"));
    const [guest] = await db.select().from(users).where(isThisGuest).for("update");
    if (!guest) return;

    const moved = await moveBelongings(db, guestId, accountId);
    await moveCampaign(db, guest, await findUser(db, accountId));
    await db.delete(users).where(isThisGuest);

    // Her waiting work now takes its turn among the customers'.
    for (const photo of moved.filter(({ status }) => status === "uploaded"))
      enqueue(restoreJob(photo));
    const ids = moved.map(({ id }) => id);
    const edits = await db
      .select()
      .from(touchUps)
      .where(and(inArray(touchUps.restorationId, ids), isUnapplied));
    for (const { restorationId: id } of edits) enqueue(touchUpJob({ id, userId: accountId }));
  });
}

import { and, count, eq, inArray, sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import {
  funnelDays,
  journeys,
  type OrderRow,
  previewViews,
  photos,
  type UserRow,
} from "@/db/schema";
import { FUNNEL_STAGES, type FunnelStage, utcDayOf } from "@/lib/domain/marketing/funnel";
import { attribute, type Attribution, type TrackingData } from "@/lib/domain/marketing/tracking";
import { inTransaction } from "@/lib/use-cases/transaction";

/** Anyone can invent campaign names in a link. Past this many a day, visits count for the source alone. */
const CAMPAIGNS_PER_DAY = 300;

type Arrival = Pick<typeof funnelDays.$inferSelect, "day" | "source" | "campaign">;

function arrivingNow({ source, campaign }: Attribution): Arrival {
  return { day: utcDayOf(new Date()), source, campaign: campaign ?? "" };
}

/** Its row stays locked until the transaction ends, so this comes last in one. */
async function countStages(db: Database, arrival: Arrival, stages: FunnelStage[]): Promise<void> {
  await db
    .insert(funnelDays)
    .values({ ...arrival, ...Object.fromEntries(stages.map((stage) => [stage, 1])) })
    .onConflictDoUpdate({
      target: [funnelDays.day, funnelDays.source, funnelDays.campaign],
      set: Object.fromEntries(stages.map((stage) => [stage, sql`${funnelDays[stage]} + 1`])),
    });
}

export async function countVisit(tracking: TrackingData): Promise<void> {
  const db = await getDb();
  const arrival = arrivingNow(attribute(tracking));
  const [{ rows, isKnown }] = await db
    .select({ rows: count(), isKnown: sql`bool_or(${eq(funnelDays.campaign, arrival.campaign)})` })
    .from(funnelDays)
    .where(eq(funnelDays.day, arrival.day));
  const campaign = isKnown || rows < CAMPAIGNS_PER_DAY ? arrival.campaign : "";
  await countStages(db, { ...arrival, campaign }, ["visited"]);
}

export async function startJourney(db: Database, user: UserRow): Promise<void> {
  await db.insert(journeys).values({ userId: user.id, ...arrivingNow(user) });
}

/** Counts someone once at this stage and each before it, under the day and campaign of their arrival. */
export async function reachStage(db: Database, userId: string, stage: FunnelStage): Promise<void> {
  const isTheirs = eq(journeys.userId, userId);
  const [journey] = await db.select().from(journeys).where(isTheirs);
  if (!journey) return;

  const { day, source, campaign, reached } = journey;
  const passed = FUNNEL_STAGES.slice(
    FUNNEL_STAGES.indexOf(reached) + 1,
    FUNNEL_STAGES.indexOf(stage) + 1,
  );
  if (passed.length === 0) return;

  const moved = await db
    .update(journeys)
    .set({ reached: stage })
    .where(and(isTheirs, eq(journeys.reached, reached)))
    .returning();
  // Another request moved it first, though perhaps not this far.
  if (moved.length === 0) return reachStage(db, userId, stage);
  await countStages(db, { day, source, campaign }, passed);
}

export async function noteCheckout(userId: string): Promise<void> {
  await inTransaction(({ db }) => reachStage(db, userId, "checkedOut"));
}

export async function notePurchase(db: Database, { id, userId }: OrderRow): Promise<void> {
  if (!userId) return;
  const bought = db
    .select({ id: photos.id })
    .from(photos)
    .where(and(eq(photos.userId, userId), eq(photos.paidOrderId, id)));
  await db
    .update(previewViews)
    .set({ isBought: true })
    .where(inArray(previewViews.restorationId, bought));
  await reachStage(db, userId, "paid");
}

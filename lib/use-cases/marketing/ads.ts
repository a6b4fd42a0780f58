import { and, eq, gt, isNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orders, users } from "@/db/schema";
import { CURRENCY, toDollars } from "@/lib/domain/money/money";
import type { Conversion } from "@/lib/domain/replies/users";
import { ago, DAY } from "@/lib/domain/time";
import { getSettings } from "@/lib/env";
import { isSale, keptCents, keptCentsOf } from "@/lib/use-cases/orders/revenue";
import type { Caller } from "@/lib/use-cases/users/logins";

export async function saveAdsConsent(userId: string, adsConsent: boolean): Promise<void> {
  const db = await getDb();
  await db.update(users).set({ adsConsent }).where(eq(users.id, userId));
}

/** Older sales are left to the offline export, since the tag would date them today. */
const REPORTED_WITHIN = DAY;

/** Hands each recent sale out once, whichever tab or device asks first. */
export async function claimConversions(caller: Caller): Promise<Conversion[]> {
  const { conversion } = getSettings().googleAds;
  if (!conversion || !caller.adsConsent) return [];
  const db = await getDb();
  const claimed = await db
    .update(orders)
    .set({ conversionSentAt: new Date() })
    .where(
      and(
        eq(orders.userId, caller.id),
        isSale(),
        gt(keptCents, 0),
        gt(orders.paidAt, ago(REPORTED_WITHIN)),
        isNull(orders.conversionSentAt),
      ),
    )
    .returning();
  return claimed.map((order) => ({
    send_to: conversion,
    value: toDollars(keptCentsOf(order)),
    currency: CURRENCY.toUpperCase(),
    transaction_id: order.id,
  }));
}

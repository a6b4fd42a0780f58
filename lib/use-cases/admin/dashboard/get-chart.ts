import { and, count, sql, type SQL } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { getDb } from "@/db/client";
import { orders, photos } from "@/db/schema";
import { type ChartPeriod, chartSpans } from "@/lib/domain/admin/calendar";
import { toDollars } from "@/lib/domain/money/money";
import type { ChartPoint } from "@/lib/domain/replies/admin-reports";
import { isSale, revenueCents } from "../../orders/revenue";

/** One index range per bar, which also gives the empty ones. */
export async function getChart(period: ChartPeriod, now: Date): Promise<ChartPoint[]> {
  const db = await getDb();
  const spans = chartSpans(period, now).map(
    ({ from, until }) =>
      sql`(${from.toISOString()}::timestamptz, ${until.toISOString()}::timestamptz)`,
  );
  const isInSpan = (column: PgColumn): SQL =>
    sql`${column} >= spans.starts and ${column} < spans.ends`;
  const sales = db
    .select({ cents: revenueCents() })
    .from(orders)
    .where(and(isSale(), isInSpan(orders.paidAt)));
  const uploaded = db.select({ total: count() }).from(photos).where(isInSpan(photos.createdAt));

  return db
    .select({
      date: sql<string>`to_char(spans.starts at time zone 'UTC', 'YYYY-MM-DD')`,
      revenue: sql`${sales}`.mapWith((cents) => toDollars(Number(cents))),
      restorations: sql`${uploaded}`.mapWith(Number),
    })
    .from(sql`(values ${sql.join(spans, sql`, `)}) as spans (starts, ends)`)
    .orderBy(sql`spans.starts`);
}

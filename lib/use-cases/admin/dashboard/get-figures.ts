import { and, count, eq, gte, inArray, lt, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { orders, photos, users } from "@/db/schema";
import { monthStart } from "@/lib/domain/admin/calendar";
import { type DashboardFigure, trendOf } from "@/lib/domain/admin/reports";
import { toDollars } from "@/lib/domain/money/money";
import type { Dashboard, Trend } from "@/lib/domain/replies/admin-reports";
import { type PhotoStatus, UNFINISHED_STATUSES } from "@/lib/domain/photos/photos";
import { countWhere } from "@/lib/use-cases/sql-parts";
import { isAccount } from "@/lib/use-cases/users/find-user";
import { isSale, revenueCents } from "../../orders/revenue";

type Figures = Pick<Dashboard, DashboardFigure | "trends">;

interface Months {
  thisMonth: Date;
  lastMonth: Date;
}

type Tally = Record<"all" | "thisMonth" | "lastMonth", number>;

/** A running total is compared with what it stood at when this month began. */
function growthOf({ all, thisMonth }: Omit<Tally, "lastMonth">): Trend {
  return trendOf(all, all - thisMonth);
}

function changeOf({ thisMonth, lastMonth }: Tally): Trend {
  return trendOf(thisMonth, lastMonth);
}

async function tallyUsers(
  db: Database,
  { thisMonth }: Months,
): Promise<Record<"everyone" | "active", Omit<Tally, "lastMonth">>> {
  const isNew = gte(users.createdAt, thisMonth);
  const isActive = eq(users.isActive, true);
  const [tallies] = await db
    .select({
      everyone: { all: count(), thisMonth: countWhere(isNew) },
      active: { all: countWhere(isActive), thisMonth: countWhere(and(isActive, isNew)) },
    })
    .from(users)
    .where(isAccount());
  return tallies;
}

/** Three counts that an index answers, in place of one pass over the table. */
async function tallyPhotos(db: Database, months: Months, statuses?: PhotoStatus[]): Promise<Tally> {
  const { status, createdAt } = photos;
  const countIf = (condition?: SQL): Promise<number> =>
    db.$count(photos, and(statuses && inArray(status, statuses), condition));
  const [all, thisMonth, lastMonth] = await Promise.all([
    countIf(),
    countIf(gte(createdAt, months.thisMonth)),
    countIf(and(gte(createdAt, months.lastMonth), lt(createdAt, months.thisMonth))),
  ]);
  return { all, thisMonth, lastMonth };
}

async function tallyRevenue(db: Database, months: Months): Promise<Tally> {
  const [tally] = await db
    .select({
      all: revenueCents(),
      thisMonth: revenueCents(gte(orders.paidAt, months.thisMonth)),
      lastMonth: revenueCents(
        and(gte(orders.paidAt, months.lastMonth), lt(orders.paidAt, months.thisMonth)),
      ),
    })
    .from(orders)
    .where(isSale());
  return tally;
}

export async function getFigures(now: Date): Promise<Figures> {
  const db = await getDb();
  const months = { thisMonth: monthStart(now), lastMonth: monthStart(now, -1) };
  const [{ everyone, active }, uploaded, pending, failed, revenue] = await Promise.all([
    tallyUsers(db, months),
    tallyPhotos(db, months),
    tallyPhotos(db, months, UNFINISHED_STATUSES),
    tallyPhotos(db, months, ["error"]),
    tallyRevenue(db, months),
  ]);
  const completed = {
    all: uploaded.all - pending.all - failed.all,
    thisMonth: uploaded.thisMonth - pending.thisMonth - failed.thisMonth,
  };

  return {
    totalUsers: everyone.all,
    activeUsers: active.all,
    totalRestorations: uploaded.all,
    pendingRestorations: pending.all,
    completedRestorations: completed.all,
    errorRestorations: failed.all,
    totalRevenue: toDollars(revenue.all),
    monthlyRevenue: toDollars(revenue.thisMonth),
    trends: {
      totalUsers: growthOf(everyone),
      activeUsers: growthOf(active),
      totalRestorations: growthOf(uploaded),
      pendingRestorations: changeOf(pending),
      completedRestorations: growthOf(completed),
      errorRestorations: changeOf(failed),
      totalRevenue: growthOf(revenue),
      monthlyRevenue: changeOf(revenue),
    },
  };
}

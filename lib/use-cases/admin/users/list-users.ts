import { and, count, eq, inArray, or, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { orders, photos, type UserRow, users } from "@/db/schema";
import { toDollars } from "@/lib/domain/money/money";
import type { AdminUser, UserList } from "@/lib/domain/replies/admin-records";
import type { UsersQuery } from "@/lib/domain/schemas/admin";
import { isAccount } from "@/lib/use-cases/users/find-user";
import { isSale, revenueCents } from "../../orders/revenue";
import { presentUser } from "../../users/present-user";
import { findPage, newestFirst } from "../find-page";
import { equalsIfGiven } from "../listing";
import { hasEmailContaining, hasNameContaining } from "./search-users";

/** Adds each account's totals, with two queries for all of them. */
export async function presentAdminUsers(listed: UserRow[]): Promise<AdminUser[]> {
  const db = await getDb();
  const ids = listed.map(({ id }) => id);
  const [photoCounts, sales] = await Promise.all([
    db
      .select({ userId: photos.userId, total: count() })
      .from(photos)
      .where(inArray(photos.userId, ids))
      .groupBy(photos.userId),
    db
      .select({ userId: orders.userId, total: count(), cents: revenueCents() })
      .from(orders)
      .where(and(inArray(orders.userId, ids), isSale()))
      .groupBy(orders.userId),
  ]);
  const photosByUser = new Map(photoCounts.map((row) => [row.userId, row.total]));
  const salesByUser = new Map(sales.map((row) => [row.userId, row]));

  return listed.map((user) => ({
    ...presentUser(user),
    googleId: user.googleId,
    source: user.source,
    medium: user.medium,
    campaign: user.campaign,
    tracking: user.tracking,
    utmSource: user.tracking.utm_source ?? null,
    utmMedium: user.tracking.utm_medium ?? null,
    utmCampaign: user.tracking.utm_campaign ?? null,
    mode: user.tracking.mode ?? null,
    gclid: user.tracking.gclid ?? null,
    fbclid: user.tracking.fbclid ?? null,
    restorationCount: photosByUser.get(user.id) ?? 0,
    orderCount: salesByUser.get(user.id)?.total ?? 0,
    totalRevenue: toDollars(salesByUser.get(user.id)?.cents ?? 0),
  }));
}

export function userFilterOf({ search, role, isActive, provider }: UsersQuery): SQL | undefined {
  return and(
    role ? eq(users.role, role) : isAccount(),
    equalsIfGiven(users.isActive, isActive),
    equalsIfGiven(users.provider, provider),
    search ? or(hasEmailContaining(search), hasNameContaining(search)) : undefined,
  );
}

export async function loadUsers(
  condition: SQL | undefined,
  limit: number,
  offset = 0,
): Promise<UserRow[]> {
  const db = await getDb();
  return db
    .select()
    .from(users)
    .where(condition)
    .orderBy(...newestFirst(users))
    .limit(limit)
    .offset(offset);
}

export async function listUsers(query: UsersQuery): Promise<UserList> {
  const { search, ...filters } = query;
  const searches = search ? [hasEmailContaining(search), hasNameContaining(search)] : undefined;
  const { ids, paging } = await findPage(
    { table: users, filter: userFilterOf(filters), searches },
    query,
  );
  const listed = await loadUsers(inArray(users.id, ids), ids.length);
  return { users: await presentAdminUsers(listed), ...paging };
}

import { and, eq, inArray, notInArray, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type OrderRow, orders, type UserRow, users } from "@/db/schema";
import { toDollars } from "@/lib/domain/money/money";
import { orderNumber } from "@/lib/domain/orders/orders";
import type { OrderList, OrderSummary } from "@/lib/domain/replies/admin-records";
import type { OrdersQuery } from "@/lib/domain/schemas/admin";
import { findPage, newestFirst } from "../find-page";
import { hasIdStartingWith, idFilter } from "../id-start";
import { isUserMatching } from "../users/search-users";

const ORDER_NUMBER = /^#?([0-9a-f]{8})(-[0-9a-f-]{27})?$/i;

/** Leaves out checkouts that were only opened. */
export function wasPlaced(): SQL {
  return notInArray(orders.status, ["pending", "expired"]);
}

export function presentCustomer(user: UserRow | null): OrderSummary["customer"] {
  return (
    user && { id: user.id, firstName: user.firstName, lastName: user.lastName, email: user.email }
  );
}

export async function loadOrders(
  condition: SQL | undefined,
  limit: number,
): Promise<{ order: OrderRow; customer: UserRow | null }[]> {
  const db = await getDb();
  return db
    .select({ order: orders, customer: users })
    .from(orders)
    .leftJoin(users, eq(users.id, orders.userId))
    .where(condition)
    .orderBy(...newestFirst(orders))
    .limit(limit);
}

export async function loadOrderSummaries(
  condition: SQL | undefined,
  limit: number,
): Promise<OrderSummary[]> {
  return (await loadOrders(condition, limit)).map(({ order, customer }) => ({
    id: order.id,
    number: orderNumber(order.id),
    status: order.status,
    isTest: order.isTest,
    offlineMethod: order.offlineMethod,
    total: toDollars(order.paidAt ? order.chargedCents : order.totalCents),
    refunded: toDollars(order.refundedCents),
    createdAt: order.createdAt.toISOString(),
    paidAt: order.paidAt?.toISOString() ?? null,
    customer: presentCustomer(customer),
  }));
}

export async function orderSearchesFor(text: string): Promise<SQL[]> {
  const searches = [await isUserMatching(orders.userId, text), eq(orders.paymentId, text)];
  const number = ORDER_NUMBER.exec(text)?.[1];
  if (!number) return searches;
  return [...searches, hasIdStartingWith(orders.id, number)];
}

export function orderFilterOf({ status, userId }: OrdersQuery): SQL | undefined {
  return and(status ? eq(orders.status, status) : wasPlaced(), idFilter(orders.userId, userId));
}

export async function listAllOrders(query: OrdersQuery): Promise<OrderList> {
  const searches = query.search ? await orderSearchesFor(query.search) : undefined;
  const { ids, paging } = await findPage(
    { table: orders, filter: orderFilterOf(query), searches },
    query,
  );
  return { orders: await loadOrderSummaries(inArray(orders.id, ids), ids.length), ...paging };
}

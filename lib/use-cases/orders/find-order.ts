import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type OrderLineRow, orderLines, type OrderRow, orders, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";

/** Joins a photo to the order line that unlocked it. */
export const isPaidLineOfPhoto = and(
  eq(orderLines.restorationId, photos.id),
  eq(orderLines.orderId, photos.paidOrderId),
  eq(orderLines.kind, "restoration"),
);

async function findOne(db: Database, condition: SQL | undefined): Promise<OrderRow> {
  const [order] = await db.select().from(orders).where(condition);
  if (!order) throw new ShopError("not_found", "Order not found");
  return order;
}

/** Anyone's. */
export function findOrder(db: Database, id: string): Promise<OrderRow> {
  return findOne(db, eq(orders.id, id));
}

export async function findOwnOrder(userId: string, id: string): Promise<OrderRow> {
  return findOne(await getDb(), and(eq(orders.id, id), eq(orders.userId, userId)));
}

export async function findOrderBySession(userId: string, sessionId: string): Promise<OrderRow> {
  return findOne(await getDb(), and(eq(orders.sessionId, sessionId), eq(orders.userId, userId)));
}

export function findLines(db: Database, condition: SQL): Promise<OrderLineRow[]> {
  return db.select().from(orderLines).where(condition).orderBy(orderLines.position);
}

export function linesOf(db: Database, orderId: string): Promise<OrderLineRow[]> {
  return findLines(db, eq(orderLines.orderId, orderId));
}

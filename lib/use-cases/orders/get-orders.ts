import { and, desc, eq, inArray, isNotNull, or } from "drizzle-orm";
import { getDb } from "@/db/client";
import {
  type OrderLineRow,
  orderLines,
  type OrderRow,
  orders,
  type PrintOrderRow,
  printOrders,
} from "@/db/schema";
import { toDollars } from "@/lib/domain/money/money";
import { orderNumber } from "@/lib/domain/orders/orders";
import { estimateArrival } from "@/lib/domain/prints/delivery";
import type { Order, OrderedPrint, OrderLine, PrintOrder } from "@/lib/domain/replies/orders";
import { isChangeable } from "@/lib/use-cases/prints/parcels/change-paid-print";
import { totalsOf } from "./totals";
import { findLines, findOwnOrder } from "./find-order";
import { currentSeller } from "./receipt-parties";

function presentPrint(
  line: OrderLineRow,
  order: OrderRow,
  parcel?: PrintOrderRow,
): OrderedPrint | null {
  if (!line.print) return null;
  const { sku, option, fit, cropPosition, frame, size } = line.print;
  const { delivery, gift } = line;
  const recipient = parcel ? parcel.recipient : line.recipient;
  const isComing = parcel
    ? !line.revokedAt && !["cancelled", "refused"].includes(parcel.status)
    : order.status === "pending";
  // Nothing tells when a reprint was ordered.
  const isFirstRun = !parcel || parcel.attempt <= 1 + line.printRevision;
  const canChange = parcel && !line.revokedAt && isChangeable(parcel, order) ? "possible" : null;
  return {
    sku,
    option,
    fit,
    cropPosition,
    frame,
    recipient,
    delivery,
    gift,
    picture: size,
    arrival:
      recipient && isComing && isFirstRun
        ? estimateArrival(order.paidAt ?? new Date(), recipient.countryCode, delivery)
        : null,
    change: parcel?.requestedChange ? "waiting" : canChange,
  };
}

function presentLine(line: OrderLineRow, order: OrderRow, parcels: PrintOrderRow[]): OrderLine {
  return {
    id: line.id,
    kind: line.kind,
    description: line.description,
    fileName: line.fileName,
    restorationId: line.restorationId,
    printOrderId: line.printOrderId,
    cartItemId: line.cartItemId,
    print: presentPrint(
      line,
      order,
      parcels.find(({ id }) => id === line.printOrderId),
    ),
    mode: line.mode,
    quantity: line.quantity,
    unitPrice: toDollars(line.unitCents),
    discount: toDollars(line.discountCents),
    coupon: toDollars(line.couponCents),
    total: toDollars(line.totalCents),
    isRefunded: line.refundId !== null || (order.status === "refunded" && line.totalCents > 0),
  };
}

export function presentPrintOrder({ id, status, recipient, shipments }: PrintOrderRow): PrintOrder {
  return { id, status, recipient, shipments };
}

function presentOrder(order: OrderRow, lines: OrderLineRow[], prints: PrintOrderRow[]): Order {
  const total = order.paidAt ? order.chargedCents : order.totalCents;
  return {
    id: order.id,
    number: orderNumber(order.id),
    status: order.status,
    currency: "USD",
    isTest: order.isTest,
    offlineMethod: order.offlineMethod,
    ...totalsOf(lines, order),
    tax: toDollars(Math.max(0, total - order.totalCents)),
    total: toDollars(total),
    refunded: toDollars(order.refundedCents),
    createdAt: order.createdAt.toISOString(),
    paidAt: order.paidAt?.toISOString() ?? null,
    buyer: order.buyer,
    seller: order.seller ?? currentSeller(),
    lines: lines.map((line) => presentLine(line, order, prints)),
    prints: prints.map(presentPrintOrder),
  };
}

export async function presentOrders(rows: OrderRow[]): Promise<Order[]> {
  const db = await getDb();
  const ids = rows.map((order) => order.id);
  const lines = await findLines(db, inArray(orderLines.orderId, ids));
  const prints = await db
    .select()
    .from(printOrders)
    .where(inArray(printOrders.orderId, ids))
    .orderBy(printOrders.id);
  return rows.map((order) =>
    presentOrder(
      order,
      lines.filter((line) => line.orderId === order.id),
      prints.filter((print) => print.orderId === order.id),
    ),
  );
}

export async function getOrder(userId: string, orderId: string): Promise<Order> {
  const [order] = await presentOrders([await findOwnOrder(userId, orderId)]);
  return order;
}

/** Newest first. A checkout that never reached the payment provider is not an order. */
export async function listOrders(userId: string): Promise<Order[]> {
  const db = await getDb();
  const rows = await db
    .select()
    .from(orders)
    .where(
      and(eq(orders.userId, userId), or(isNotNull(orders.sessionId), isNotNull(orders.paidAt))),
    )
    .orderBy(desc(orders.createdAt));
  return presentOrders(rows);
}

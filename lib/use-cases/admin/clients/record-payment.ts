import { and, eq, inArray, isNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { type ClientBatchRow, orderLines, orders, type PhotoRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { type Cents, CURRENCY, formatCents, toCents, toDollars } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import { nameSome } from "@/lib/domain/photos/file-names";
import { countOf } from "@/lib/domain/plural";
import type { PaymentQuote } from "@/lib/domain/replies/clients";
import type { OfflinePayment } from "@/lib/domain/schemas/clients";
import { findObstacle } from "@/lib/use-cases/cart/delivery-obstacles";
import { closeOutdatedCheckouts } from "@/lib/use-cases/cart/outdated-checkouts";
import { priceCart, type PricedCart } from "@/lib/use-cases/cart/price-cart";
import { getPrices } from "@/lib/use-cases/money/get-prices";
import { findArtistCredit } from "@/lib/use-cases/orders/artist-credit";
import { closeCheckout } from "@/lib/use-cases/orders/close-checkout";
import { settleWithin } from "@/lib/use-cases/orders/settle-order";
import { recordAction } from "@/lib/use-cases/record-action";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";
import { batchHasChanged, findBatch, isSentIn, lockBatch } from "./find-batch";

const NOT_RECORDED = "Nothing was recorded.";

function clientIdOf({ clientId }: ClientBatchRow): string {
  if (clientId) return clientId;
  throw new ShopError(
    "conflict",
    "Please send the batch first, so that the client has an account for her photos.",
  );
}

function namesOf(some: PhotoRow[]): string {
  return nameSome(some.map(({ originalFileName }) => originalFileName));
}

async function findPayable(db: Database, batchId: string, photoIds: string[]): Promise<PhotoRow[]> {
  const found = await db
    .select()
    .from(photos)
    .where(and(isSentIn(batchId), inArray(photos.id, photoIds)))
    .orderBy(photos.createdAt, photos.id);
  if (found.length < new Set(photoIds).size)
    throw new ShopError("not_found", "One of those photos is not among those sent in this batch.");
  const paid = found.filter(({ paidOrderId }) => paidOrderId);
  if (paid.length > 0)
    throw new ShopError(
      "already_paid",
      `There is a payment for ${namesOf(paid)} already. ${NOT_RECORDED}`,
    );
  const unfinished = found.filter(({ status }) => status !== "completed");
  if (unfinished.length > 0)
    throw new ShopError(
      "not_ready",
      `There is no finished result of ${namesOf(unfinished)}. ${NOT_RECORDED}`,
    );
  return found;
}

/** As a cart of just these photos would be. The client's own cart and its coupon play no part. */
async function priceBill(
  db: Database,
  payable: PhotoRow[],
): Promise<PricedCart & { totalCents: Cents }> {
  const items = [];
  for (const photo of payable) items.push({ photo, credit: await findArtistCredit(db, photo) });
  const priced = priceCart({ items, prints: [], prices: await getPrices(db), coupon: null });
  return { ...priced, totalCents: sum(priced.lines.map((line) => line.totalCents)) };
}

export async function quotePayment(batchId: string, photoIds: string[]): Promise<PaymentQuote> {
  const db = await getDb();
  clientIdOf(await findBatch(batchId));
  const { totalCents } = await priceBill(db, await findPayable(db, batchId, photoIds));
  return { amount: toDollars(totalCents) };
}

/** A checkout opens only under the client's lock, so none can slip in after this. */
async function refuseIfBeingPaidOnline(db: Database, photoIds: string[]): Promise<void> {
  const [open] = await db
    .select({ status: orders.status })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        inArray(orderLines.restorationId, photoIds),
        inArray(orders.status, ["pending", "awaiting_payment"]),
      ),
    )
    .limit(1);
  if (!open) return;
  const cause =
    open.status === "pending"
      ? "The client is at the checkout with some of these photos just now."
      : "The client has paid online for some of these photos, and her bank has yet to confirm it.";
  throw new ShopError("conflict", `${cause} ${NOT_RECORDED}`);
}

async function findRecorded(
  db: Database,
  clientId: string,
  cartFingerprint: string,
): Promise<{ orderId: string } | undefined> {
  const [order] = await db
    .select({ orderId: orders.id })
    .from(orders)
    .where(and(eq(orders.userId, clientId), eq(orders.cartFingerprint, cartFingerprint)));
  return order;
}

/** Makes the order and settles it in one transaction, so that it is never seen unpaid. */
export async function recordPayment(
  admin: Caller,
  batchId: string,
  { photoIds, method, expectedAmount, requestId }: OfflinePayment,
): Promise<{ orderId: string }> {
  const clientId = clientIdOf(await findBatch(batchId));
  const cartFingerprint = `offline:${batchId}:${requestId}`;
  const database = await getDb();
  // Only the batch's own photos may close her checkout. If the card got there first, it is settled.
  const unpaidIds = database
    .select({ id: photos.id })
    .from(photos)
    .where(and(isSentIn(batchId), inArray(photos.id, photoIds), isNull(photos.paidOrderId)));
  await closeCheckout(clientId, inArray(orderLines.restorationId, unpaidIds));

  const recorded = await inCustomerTransaction(clientId, async (tx) => {
    const { db } = tx;
    if ((await lockBatch(db, batchId)).clientId !== clientId) throw batchHasChanged();
    const earlier = await findRecorded(db, clientId, cartFingerprint);
    if (earlier) return earlier;

    const { lines, discountPercent, totalCents } = await priceBill(
      db,
      await findPayable(db, batchId, photoIds),
    );
    await refuseIfBeingPaidOnline(db, photoIds);
    if (totalCents !== toCents(expectedAmount))
      throw new ShopError(
        "conflict",
        `These photos now come to ${formatCents(totalCents)}. ${NOT_RECORDED}`,
      );
    if (totalCents === 0)
      throw new ShopError(
        "conflict",
        "These photos cost nothing. The client can order them without paying.",
      );
    const obstacle = await findObstacle(db, lines);
    if (obstacle)
      throw new ShopError(
        "conflict",
        `${NOT_RECORDED} The client's checkout would say: "${obstacle.message}"`,
      );

    const [order] = await db
      .insert(orders)
      .values({
        userId: clientId,
        // Not `pending`, since she may have a checkout open for other things.
        status: "awaiting_payment",
        cartFingerprint,
        discountPercent,
        totalCents,
        offlineMethod: method,
        feeCents: 0,
        // The money is real, whatever keys the shop has.
        isTest: false,
        expiresAt: new Date(),
      })
      .returning();
    await db
      .insert(orderLines)
      .values(lines.map((line, position) => ({ ...line, position, orderId: order.id })));
    const detail = `${formatCents(totalCents)}, ${method}, for ${countOf(lines.length, "photo")}`;
    await recordAction(db, admin, "order.record-payment", order.id, detail);
    await settleWithin(tx, order, {
      currency: CURRENCY,
      subtotalCents: totalCents,
      chargedCents: totalCents,
      paymentId: null,
    });
    return { orderId: order.id };
  });
  // An artist's job in her open checkout may now have a credit.
  await closeOutdatedCheckouts(eq(orders.userId, clientId));
  return recorded;
}

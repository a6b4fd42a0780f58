import { and, eq, inArray, isNull, or } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type OrderLineRow, orderLines, type OrderRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Cents } from "@/lib/domain/money/money";
import { OPEN_PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import { refuseIfCreditIsSpent } from "../../orders/artist-credit";
import { linesOf } from "../../orders/find-order";
import { isDisputed, priceRefund, unrefundedCents } from "../../orders/refund-amounts";
import { loadParcel, type Parcel } from "@/lib/use-cases/prints/parcels/parcel";
import { unmadeLinesOf } from "@/lib/use-cases/prints/parcels/withdraw-prints";

/** Prints and postage that were not chosen, but are refunded once the lab has cancelled them. */
export interface FollowingRefund {
  parcel: Parcel;
  lines: OrderLineRow[];
  cents: Cents;
}

export interface RefundPlan {
  lines: OrderLineRow[];
  cents: Cents;
  following: FollowingRefund[];
}

function chooseLines(lines: OrderLineRow[], lineIds: string[] | undefined): OrderLineRow[] {
  if (!lineIds) return lines;
  return lineIds.map((id) => {
    const line = lines.find((candidate) => candidate.id === id);
    if (!line) throw new ShopError("invalid_request", `This order has no line ${id}`);
    if (line.refundId)
      throw new ShopError("conflict", `"${line.description}" has been refunded already.`);
    return line;
  });
}

/** The chosen prints, and those of the chosen photos in any order. */
function findPrintsAffected(
  db: Database,
  order: OrderRow,
  chosen: OrderLineRow[],
): Promise<OrderLineRow[]> {
  const photoIds = chosen.flatMap(
    (line) => (line.kind === "restoration" && line.restorationId) || [],
  );
  const lockedPhotos = db
    .select({ id: photos.id })
    .from(photos)
    .where(and(inArray(photos.id, photoIds), eq(photos.paidOrderId, order.id)));
  const chosenIds = chosen.map(({ id }) => id);
  return db
    .select()
    .from(orderLines)
    .where(
      and(
        eq(orderLines.kind, "print"),
        isNull(orderLines.revokedAt),
        or(inArray(orderLines.id, chosenIds), inArray(orderLines.restorationId, lockedPhotos)),
      ),
    );
}

async function planFollowing(
  db: Database,
  order: OrderRow,
  { lines: chosen, cents }: Omit<RefundPlan, "following">,
): Promise<FollowingRefund[]> {
  const prints = await findPrintsAffected(db, order, chosen);
  const isAmong = (some: OrderLineRow[], line: OrderLineRow): boolean =>
    some.some(({ id }) => id === line.id);
  const promised = new Map([[order.id, cents]]);

  const following = [];
  for (const parcelId of new Set(prints.flatMap((line) => line.printOrderId ?? []))) {
    const parcel = await loadParcel(db, parcelId);
    if (!parcel || !OPEN_PRINT_STATUSES.includes(parcel.status) || isDisputed(parcel.order))
      continue;
    const wanted = parcel.wanted.filter((line) => !isAmong(prints, line));
    const unmade = unmadeLinesOf({ ...parcel, wanted }).filter((line) => !isAmong(chosen, line));
    const earlier = promised.get(parcel.orderId) ?? 0;
    const refund = await priceRefund(db, parcel.order, unmade, earlier);
    promised.set(parcel.orderId, earlier + refund.cents);
    if (refund.cents > 0) following.push({ parcel, ...refund });
  }
  return following;
}

/** All the money that refunding these lines moves. The dialog and the refund itself both ask here. */
export async function planRefund(
  db: Database,
  order: OrderRow,
  lineIds: string[] | undefined,
): Promise<RefundPlan> {
  if (!order.paidAt) throw new ShopError("conflict", "This order has not been paid.");
  if (isDisputed(order)) throw new ShopError("conflict", "A disputed payment cannot be refunded.");

  const all = await linesOf(db, order.id);
  const refund = await priceRefund(db, order, chooseLines(all, lineIds));
  // Returning the last of the money takes back every line that cost any, chosen or not.
  const isWhole = refund.cents >= (await unrefundedCents(db, order));
  const affected = all.filter(
    (line) => (isWhole && line.totalCents > 0) || refund.lines.some(({ id }) => id === line.id),
  );
  for (const line of affected) if (!line.revokedAt) await refuseIfCreditIsSpent(db, line);
  if (refund.cents === 0) throw new ShopError("conflict", "There is nothing left to refund.");

  const following = await planFollowing(db, order, { lines: affected, cents: refund.cents });
  return { ...refund, following };
}

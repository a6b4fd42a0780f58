import { and, desc, eq, isNotNull, isNull, notInArray } from "drizzle-orm";
import type { Database } from "@/db/database";
import {
  handOffs,
  type OrderLineRow,
  orderLines,
  orders,
  type PhotoRow,
  photos,
} from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Cents } from "@/lib/domain/money/money";
import { orderNumber } from "@/lib/domain/orders/orders";
import { netPaid } from "@/lib/domain/studio/artist-credit";
import { isPaidLineOfPhoto, linesOf } from "./find-order";
import { standingRefundsOf, totalOf } from "./refund-amounts";

export interface ArtistCredit {
  cents: Cents;
  /** The order line that paid for the AI result, or earlier for a part of this job. */
  lineId: string;
}

async function findPaidLineId(db: Database, photoId: string): Promise<string | undefined> {
  const [line] = await db
    .select({ id: orderLines.id })
    .from(photos)
    .innerJoin(orderLines, isPaidLineOfPhoto)
    .where(eq(photos.id, photoId));
  return line?.id;
}

/** The order that spent it. An open checkout does not count: it is closed before another is opened. */
async function findSpender(db: Database, lineId: string): Promise<string | undefined> {
  const [spender] = await db
    .select({ id: orders.id })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        eq(orderLines.creditedLineId, lineId),
        isNull(orderLines.revokedAt),
        notInArray(orders.status, ["pending", "expired", "failed"]),
      ),
    );
  return spender?.id;
}

async function netPaidFor(db: Database, lineId: string): Promise<Cents> {
  const [{ line, order }] = await db
    .select({ line: orderLines, order: orders })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(eq(orderLines.id, lineId));
  if (line.revokedAt || line.refundId || order.status === "disputed") return 0;

  const lines = await linesOf(db, order.id);
  const made = await standingRefundsOf(db, order);
  const isForLines = (refund: { id: string }): boolean =>
    lines.some(({ refundId }) => refundId === refund.id);

  return netPaid({
    lineCents: line.totalCents,
    keptCents: order.chargedCents - totalOf(made.filter(isForLines)),
    looseRefundCents: totalOf(made.filter((refund) => !isForLines(refund))),
  });
}

async function creditFrom(
  db: Database,
  lineId: string | null | undefined,
): Promise<ArtistCredit | null> {
  if (!lineId || (await findSpender(db, lineId))) return null;
  const cents = await netPaidFor(db, lineId);
  return cents > 0 ? { cents, lineId } : null;
}

/** What an artist's job made from this AI result would be credited with now. */
export async function findCreditOffered(
  db: Database,
  aiPhotoId: string,
): Promise<ArtistCredit | null> {
  return creditFrom(db, await findPaidLineId(db, aiPhotoId));
}

/** A job that was locked again because its credit was lost keeps what was paid for it. */
async function findOwnPaymentId(db: Database, jobId: string): Promise<string | undefined> {
  const [line] = await db
    .select({ id: orderLines.id })
    .from(orderLines)
    .innerJoin(orders, eq(orders.id, orderLines.orderId))
    .where(
      and(
        eq(orderLines.restorationId, jobId),
        isNotNull(orderLines.creditedLineId),
        isNull(orderLines.revokedAt),
        isNotNull(orders.paidAt),
      ),
    )
    .orderBy(desc(orders.paidAt))
    .limit(1);
  return line?.id;
}

/** Worked out afresh for each quote, since the AI result can be bought or refunded at any time. */
export async function findArtistCredit(
  db: Database,
  photo: PhotoRow,
): Promise<ArtistCredit | null> {
  if (photo.mode !== "human") return null;
  const [handOff] = await db.select().from(handOffs).where(eq(handOffs.artistJobId, photo.id));
  if (!handOff) return null;
  const ownPayment = await creditFrom(db, await findOwnPaymentId(db, photo.id));
  if (ownPayment) return ownPayment;
  return handOff.aiPhotoId
    ? findCreditOffered(db, handOff.aiPhotoId)
    : creditFrom(db, handOff.paidLineId);
}

/** Notes the paying line on a hand-off. Call it before the AI result is deleted. */
export async function keepCreditOf(db: Database, aiPhotoId: string): Promise<void> {
  const paidLineId = (await findPaidLineId(db, aiPhotoId)) ?? null;
  await db.update(handOffs).set({ paidLineId }).where(eq(handOffs.aiPhotoId, aiPhotoId));
}

/** Once it has paid for part of an artist's job, the same money cannot also go back. */
export async function refuseIfCreditIsSpent(db: Database, line: OrderLineRow): Promise<void> {
  const spender = await findSpender(db, line.id);
  if (!spender) return;
  throw new ShopError(
    "conflict",
    `What was paid for "${line.fileName ?? line.description}" was credited to an artist's restoration in order ${orderNumber(spender)}. Please refund that first.`,
  );
}

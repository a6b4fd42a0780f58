import type { ArtistJobRow, OrderLineRow, RestorationRow, UserRow } from "@/db/schema";
import { captionOf } from "@/lib/domain/albums/caption";
import { toDollars } from "@/lib/domain/money";
import type { PriceList } from "@/lib/domain/price-list";
import type { Restoration } from "@/lib/domain/replies/photos";
import { chosenOptionOf } from "@/lib/domain/restorations";
import { headsOnResult } from "@/lib/domain/result-heads";
import { shownEmailOf } from "@/lib/domain/users";

export function presentRestoration(
  row: RestorationRow,
  job: ArtistJobRow | null,
  owner: UserRow,
  prices: PriceList,
  paidLine: OrderLineRow | null,
): Restoration {
  return {
    id: row.id,
    batchId: row.batchId,
    originalFileName: row.originalFileName,
    caption: captionOf(row),
    backId: row.backId,
    width: row.width,
    height: row.height,
    status: row.status,
    progress: row.progress,
    error: row.error,
    mode: row.mode,
    price: toDollars(paidLine?.unitCents ?? prices.restorations[row.mode]),
    isPaid: row.paidOrderId !== null,
    restorationNote: row.restorationNote,
    humanRestoredFileName: job?.deliveredFileName ?? null,
    version: row.version,
    resultSizes: row.resultSizes,
    heads: headsOnResult(row),
    chosenOption: chosenOptionOf(row),
    report: row.report,
    dueAt: job?.dueAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
    user: {
      id: owner.id,
      firstName: owner.firstName,
      lastName: owner.lastName,
      email: shownEmailOf(owner),
    },
  };
}

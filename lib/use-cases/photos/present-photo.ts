import type { ArtistJobRow, OrderLineRow, PhotoRow, UserRow } from "@/db/schema";
import { captionOf } from "@/lib/domain/albums/caption";
import { toDollars } from "@/lib/domain/money/money";
import type { PriceList } from "@/lib/domain/money/price-list";
import type { Restoration } from "@/lib/domain/replies/photos";
import { chosenOptionOf } from "@/lib/domain/photos/photos";
import { headsOnResult } from "@/lib/domain/results/result-heads";
import { shownEmailOf } from "@/lib/domain/users/users";

export function presentPhoto(
  row: PhotoRow,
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

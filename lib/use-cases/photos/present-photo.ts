import type { ArtistJobRow, OrderLineRow, PhotoRow, UserRow } from "@/db/schema";
import { captionOf } from "@/lib/domain/albums/caption";
import { toDollars } from "@/lib/domain/money/money";
import type { PriceList } from "@/lib/domain/money/price-list";
import { priceOfPhoto } from "@/lib/domain/money/pricing";
import type { Restoration } from "@/lib/domain/replies/photos";
import { chosenOptionOf } from "@/lib/domain/results/options";
import { headsOnResult } from "@/lib/domain/results/result-heads";
import { shownEmailOf } from "@/lib/domain/users/users";
import { isAwaitingAnswer } from "./artist-jobs";
import { preparedForBatchIdOf } from "./client-photos";

export function presentPhoto(
  photo: PhotoRow,
  job: ArtistJobRow | null,
  owner: UserRow,
  prices: PriceList,
  paidLine: OrderLineRow | null,
): Restoration {
  return {
    id: photo.id,
    batchId: photo.batchId,
    originalFileName: photo.originalFileName,
    caption: captionOf(photo),
    backId: photo.backId,
    copyOfId: photo.copyOfId,
    width: photo.width,
    height: photo.height,
    status: photo.status,
    progress: photo.progress,
    error: photo.error,
    mode: photo.mode,
    price: toDollars(paidLine?.unitCents ?? priceOfPhoto(prices, photo)),
    isPriceAgreed: photo.agreedCents !== null,
    preparedForBatchId: preparedForBatchIdOf(photo),
    isPaid: photo.paidOrderId !== null,
    restorationNote: photo.restorationNote,
    humanRestoredFileName: job?.deliveredFileName ?? null,
    version: photo.version,
    resultSizes: photo.resultSizes,
    heads: headsOnResult(photo),
    chosenOption: chosenOptionOf(photo),
    report: photo.report,
    dueAt: job?.dueAt?.toISOString() ?? null,
    questions: job?.questions ?? [],
    isAwaitingAnswer: isAwaitingAnswer(photo, job),
    createdAt: photo.createdAt.toISOString(),
    user: {
      id: owner.id,
      firstName: owner.firstName,
      lastName: owner.lastName,
      email: shownEmailOf(owner),
    },
  };
}

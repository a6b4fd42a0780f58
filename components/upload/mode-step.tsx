"use client";

import { ArrowLeftIcon } from "lucide-react";
import type { ReactElement } from "react";
import { AmountRow } from "@/components/cart/totals-list";
import { RefundPromise } from "@/components/help/refund-promise";
import { Button, SmallButton } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-states";
import { changeTray, isBox, type LiveTray } from "@/lib/client/upload/tray-store";
import { holdBackBeyond, photosOfBatch } from "@/lib/client/upload/next-batch";
import { useAllowances } from "@/lib/client/photos/photo-queries";
import { usePrices } from "@/lib/client/cart/price-queries";
import { isSettled, UPLOAD_FAILED, useBatchUpload } from "@/lib/client/upload/use-batch-upload";
import { countPhotos, isRefused, useSelection } from "@/lib/client/cart/use-selection";
import { describeExcess } from "@/lib/domain/photos/allowance";
import { formatCents } from "@/lib/domain/money/money";
import { countOf } from "@/lib/domain/plural";
import { quoteBatch } from "@/lib/domain/money/pricing";
import { MAX_NOTE_LENGTH } from "@/lib/domain/photos/uploads";
import { CopiesNotice } from "./copies-notice";
import { FailedLooks, LookingNote } from "./looks";
import { ModeCards } from "./mode-cards";
import { TransferList } from "./transfer-list";

interface ModeStepProps {
  tray: LiveTray;
  onBack(): void;
  onSent(firstId: string): void;
  /** Shows the photos that have arrived, while the rest are on their way. */
  onOpen?(firstId: string): void;
}

function Quote({ tray, count }: { tray: LiveTray; count: number }): ReactElement {
  const { mode } = tray.order;
  const prices = usePrices();
  const { discount, discountAmount, totalPrice, finalPrice } = quoteBatch(prices, mode, count);
  return (
    <div className="card space-y-1">
      <dl className="space-y-1">
        <AmountRow
          label={`${countOf(count, "photo")} × ${formatCents(prices.restorations[mode])}`}
          amount={totalPrice}
        />
        {discount > 0 && (
          <AmountRow label={`Batch discount (${discount}%)`} amount={-discountAmount} />
        )}
        <AmountRow label="Total" amount={finalPrice} isTotal />
      </dl>
      <p role="status" className="empty:hidden">
        <LookingNote tray={tray} />
      </p>
      <p className="text-muted">
        Nothing to pay now. You choose which photos to buy after the preview.
      </p>
    </div>
  );
}

export function ModeStep({ tray, onBack, onSent, onOpen }: ModeStepProps): ReactElement {
  const { order, isSending } = tray;
  const photos = photosOfBatch(tray);
  const { mode, restorationNote: note = "" } = order;
  const upload = useBatchUpload(onSent);
  const selection = useSelection();
  const allowance = useAllowances().data?.[mode];

  const transfers = photos.flatMap(({ id }) => tray.transfers[id] ?? []);
  const arrived = transfers.flatMap(({ restorationIds }) => restorationIds ?? []);
  const accepted = photos.filter((photo) => !isRefused(photo, tray));
  const count = countPhotos(accepted);
  const hasFailed =
    !isSending && transfers.some((transfer) => transfer.error && !transfer.isRefused);
  const hasMoreToSend = photos.some(({ id }) => !isSettled(tray.transfers[id]));
  // A batch keeps its mode and note once part of it has arrived.
  const isLocked = isSending || transfers.some(({ mayHaveArrived }) => mayHaveArrived);
  const newCount = countPhotos(accepted.filter(({ id }) => !tray.transfers[id]?.mayHaveArrived));
  const excess =
    !isSending && !order.client && allowance && describeExcess(mode, allowance, newCount);
  const startLabel = arrived.length > 0 && !isSending ? "Send the Rest" : "Start Restoration";

  return (
    <>
      <PageHeading title="Choose Your Restoration">
        Not sure? Start with the AI. Its preview is free, and an artist is there if you need one.
      </PageHeading>
      <div className="flex flex-col gap-5">
        <ModeCards
          mode={mode}
          isLocked={isLocked}
          hidesPrices={Boolean(order.client)}
          onChange={(mode) => changeTray({ order: { ...order, mode } })}
        />
        {mode === "human" && (
          <TextAreaField
            label="Special instructions (optional)"
            placeholder="For example: please keep the handwriting in the corner."
            hint={`${note.length} of ${MAX_NOTE_LENGTH} characters`}
            maxLength={MAX_NOTE_LENGTH}
            disabled={isLocked}
            value={note}
            onChange={(event) =>
              changeTray({ order: { ...order, restorationNote: event.target.value } })
            }
          />
        )}
        {count > 0 && !order.client && <Quote tray={tray} count={count} />}
        <CopiesNotice tray={tray} selection={selection} />
        <RefundPromise />
        <FailedLooks tray={tray} />
        {excess && (
          <Notice tone="bad">
            <p>{excess}</p>
            {isBox(tray) && allowance.remaining >= countPhotos(accepted.slice(0, 1)) && (
              <SmallButton onClick={() => holdBackBeyond(allowance.remaining)}>
                Keep the Rest for Later
              </SmallButton>
            )}
          </Notice>
        )}

        <div className="flex flex-wrap justify-end gap-3 max-sm:*:grow">
          <Button variant="secondary" className="mr-auto" disabled={isSending} onClick={onBack}>
            <ArrowLeftIcon /> Back
          </Button>
          {!isSending && arrived.length > 0 && (
            <Button variant={hasMoreToSend ? "secondary" : "primary"} onClick={upload.finish}>
              Continue with {countOf(arrived.length, "photo")}
            </Button>
          )}
          {hasMoreToSend && (
            <Button disabled={Boolean(excess)} isBusy={isSending} onClick={upload.start}>
              {hasFailed ? "Try Again" : startLabel}
            </Button>
          )}
        </div>
        {hasFailed && <Notice tone="bad">{UPLOAD_FAILED}</Notice>}
        {transfers.length > 0 && <TransferList tray={tray} onOpen={onOpen} />}
      </div>
    </>
  );
}

"use client";

import { ArrowLeftIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { AmountRow } from "@/components/cart/totals-list";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { PageHeading } from "@/components/ui/page-states";
import { type BatchUpload, isSettled } from "@/lib/client/use-batch-upload";
import { countPhotos, type SelectedPhoto } from "@/lib/client/use-selection";
import { formatCents } from "@/lib/domain/money";
import { countOf } from "@/lib/domain/plural";
import { MODE_PLANS, quoteBatch } from "@/lib/domain/pricing";
import type { Mode } from "@/lib/domain/restorations";
import { MAX_NOTE_LENGTH } from "@/lib/domain/uploads";
import { ModeCards } from "./mode-cards";
import { TransferList } from "./transfer-list";

interface ModeStepProps {
  photos: SelectedPhoto[];
  upload: BatchUpload;
  onBack(): void;
  onUploaded(firstId: string): void;
}

function Quote({ mode, count }: { mode: Mode; count: number }): ReactElement {
  const { discount, discountAmount, totalPrice, finalPrice } = quoteBatch(mode, count);
  return (
    <div className="card space-y-1">
      <dl className="space-y-1">
        <AmountRow
          label={`${countOf(count, "photo")} × ${formatCents(MODE_PLANS[mode].priceCents)}`}
          amount={totalPrice}
        />
        {discount > 0 && (
          <AmountRow label={`Batch discount (${discount}%)`} amount={-discountAmount} />
        )}
        <AmountRow label="Total" amount={finalPrice} isTotal />
      </dl>
      <p className="text-muted">
        Nothing to pay now. You choose which photos to buy after the preview.
      </p>
    </div>
  );
}

export function ModeStep({ photos, upload, onBack, onUploaded }: ModeStepProps): ReactElement {
  const [mode, setMode] = useState<Mode>(upload.order?.mode ?? "ai");
  const [note, setNote] = useState(upload.order?.restorationNote ?? "");

  const transfers = photos.flatMap(({ id }) => upload.transfers[id] ?? []);
  const arrived = transfers.flatMap(({ restorationIds }) => restorationIds ?? []);
  const count = countPhotos(photos.filter(({ id }) => !upload.transfers[id]?.isRefused));
  const hasFailed =
    !upload.isRunning && transfers.some(({ error, isRefused }) => error && !isRefused);
  const hasMoreToSend = photos.some(({ id }) => !isSettled(upload.transfers[id]));
  const isLocked = upload.isRunning || arrived.length > 0;

  async function start(): Promise<void> {
    const restorationNote = (mode === "human" && note.trim()) || undefined;
    const outcomes = await upload.start(photos, { mode, restorationNote });
    const firstId = outcomes[0].restorationIds?.[0];
    if (firstId && outcomes.every(({ restorationIds }) => restorationIds)) onUploaded(firstId);
  }

  return (
    <>
      <PageHeading title="Choose Your Restoration">
        Not sure? Start with the AI. Its preview is free, and an artist is there if you need one.
      </PageHeading>
      <div className="flex flex-col gap-5">
        <ModeCards mode={mode} isLocked={isLocked} onChange={setMode} />
        {mode === "human" && (
          <TextAreaField
            label="Special instructions (optional)"
            placeholder="For example: please keep the handwriting in the corner."
            hint={`${note.length} of ${MAX_NOTE_LENGTH} characters`}
            maxLength={MAX_NOTE_LENGTH}
            disabled={isLocked}
            value={note}
            onChange={(event) => setNote(event.target.value)}
          />
        )}
        {count > 0 && <Quote mode={mode} count={count} />}

        <div className="flex flex-wrap justify-end gap-3 max-sm:*:grow">
          <Button
            variant="secondary"
            className="mr-auto"
            disabled={upload.isRunning}
            onClick={onBack}
          >
            <ArrowLeftIcon /> Back
          </Button>
          {!upload.isRunning && arrived.length > 0 && (
            <Button
              variant={hasMoreToSend ? "secondary" : "primary"}
              onClick={() => onUploaded(arrived[0])}
            >
              Continue with {countOf(arrived.length, "photo")}
            </Button>
          )}
          {hasMoreToSend && (
            <Button isBusy={upload.isRunning} onClick={start}>
              {hasFailed ? "Try Again" : "Start Restoration"}
            </Button>
          )}
        </div>
        {hasFailed && <Notice tone="bad">Upload failed. Please try again.</Notice>}
        {transfers.length > 0 && <TransferList photos={photos} upload={upload} />}
      </div>
    </>
  );
}

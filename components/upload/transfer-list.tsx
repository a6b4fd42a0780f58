import { type ReactElement, useEffect, useRef } from "react";
import { Button } from "@/components/ui/button";
import { Folded, Paged } from "@/components/ui/folded";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Thumbnail } from "@/components/ui/thumbnail";
import { photosOfBatch } from "@/lib/client/upload/next-batch";
import {
  FEW_PHOTOS,
  isBox,
  type LiveTray,
  nameOf,
  percentSent,
  type SelectedPhoto,
  showInTray,
  thumbnailsOf,
} from "@/lib/client/upload/tray-store";
import type { Transfer } from "@/lib/client/upload/tray";
import { Messages } from "./messages";
import { SendingProgress } from "./sending-progress";

function describe(transfer: Transfer | undefined, percent: number, isSending: boolean): string {
  if (!transfer) return "Waiting";
  if (transfer.error) return transfer.isRefused ? "Refused" : "Not sent";
  if (transfer.restorationIds) return "Uploaded";
  if (!isSending) return "Interrupted";
  return percent < 100 ? `${percent}%` : "Checking";
}

function Rows({ photos, tray }: { photos: SelectedPhoto[]; tray: LiveTray }): ReactElement {
  const { transfers, isSending } = tray;
  return (
    <ul aria-label="Uploads" className="space-y-3">
      {photos.map((photo) => {
        const { id, file } = photo;
        const transfer = transfers[id];
        const percent = transfer ? percentSent(photo, tray) : 0;
        return (
          <li key={id} className="flex items-center gap-3">
            <Thumbnail sources={thumbnailsOf(photo)} alt="" className="w-14" />
            <div className="min-w-0 grow space-y-1">
              <p className="flex justify-between gap-3">
                <span className="truncate">{nameOf(photo)}</span>
                <span className="shrink-0 font-semibold">
                  {describe(transfer, percent, isSending)}
                </span>
              </p>
              {transfer?.error ? (
                <p role={transfer.isRefused ? "alert" : undefined} className="text-bad text-sm">
                  {transfer.error}
                </p>
              ) : (
                <ProgressBar label={`Upload of ${file.name}`} percent={percent} />
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}

interface TransferListProps {
  tray: LiveTray;
  /** Shows the batch by one of its photos, while the rest are on their way. */
  onOpen?(id: string): void;
}

function BoxTransfers({ tray, onOpen }: TransferListProps): ReactElement {
  const photos = photosOfBatch(tray);
  const transfers = photos.flatMap(({ id }) => tray.transfers[id] ?? []);
  const errors = transfers.flatMap(({ error }) => error ?? []);
  const [firstId] = transfers.flatMap(({ restorationIds }) => restorationIds ?? []);
  return (
    <>
      {tray.isSending && (
        <div className="flex flex-wrap gap-3 max-sm:*:grow">
          {onOpen && tray.order.mode === "ai" && (
            <Button disabled={!firstId} onClick={() => onOpen(firstId)}>
              See the First Photos
            </Button>
          )}
          <Button
            variant="secondary"
            disabled={tray.isPausing}
            onClick={() => showInTray({ isPausing: true })}
          >
            Pause
          </Button>
        </div>
      )}
      {errors.length > 0 && (
        <Notice tone="warn">
          <Messages texts={errors} />
        </Notice>
      )}
      <Folded label="See each photo">
        <Paged label="Pages of uploads" items={photos} pageSize={FEW_PHOTOS}>
          {(page) => <Rows photos={page} tray={tray} />}
        </Paged>
      </Folded>
    </>
  );
}

export function TransferList({ tray, onOpen }: TransferListProps): ReactElement {
  // It appears under the button, which on a phone is the foot of the screen.
  const summary = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    summary.current?.scrollIntoView({ block: "center" });
  }, []);

  return (
    <div className="card space-y-3">
      <SendingProgress ref={summary} tray={tray} />
      {isBox(tray) ? (
        <BoxTransfers tray={tray} onOpen={onOpen} />
      ) : (
        <Rows photos={photosOfBatch(tray)} tray={tray} />
      )}
    </div>
  );
}

import { type ReactElement, useEffect, useRef } from "react";
import { ProgressBar } from "@/components/ui/progress-bar";
import { Thumbnail } from "@/components/ui/thumbnail";
import { type LiveTray, nameOf, percentSent, thumbnailsOf } from "@/lib/client/upload/tray-store";
import type { Transfer } from "@/lib/client/upload/tray";

function describe(transfer: Transfer | undefined, percent: number, isSending: boolean): string {
  if (!transfer) return "Waiting";
  if (transfer.error) return transfer.isRefused ? "Refused" : "Not sent";
  if (transfer.restorationIds) return "Uploaded";
  if (!isSending) return "Interrupted";
  return percent < 100 ? `${percent}%` : "Checking";
}

export function TransferList(tray: LiveTray): ReactElement {
  const { photos, transfers, isSending } = tray;
  const sentCount = photos.filter(({ id }) => transfers[id]?.restorationIds).length;
  // It appears under the button, which on a phone is the foot of the screen.
  const summary = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    summary.current?.scrollIntoView({ block: "center" });
  }, []);

  return (
    <div className="card space-y-3">
      <p ref={summary} role="status" className="text-lg font-semibold">
        {sentCount} of {photos.length} sent.{isSending && " Please keep this page open."}
      </p>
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
    </div>
  );
}

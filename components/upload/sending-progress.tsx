import type { ReactElement, Ref } from "react";
import { ProgressBar } from "@/components/ui/progress-bar";
import { photosOfBatch } from "@/lib/client/upload/next-batch";
import { isBox, type LiveTray } from "@/lib/client/upload/tray-store";
import { isSettled } from "@/lib/client/upload/use-batch-upload";

function adviceFor({ isSending, isOffline, isPausing }: LiveTray): string {
  if (!isSending) return "";
  if (isOffline) return " The connection is lost. We will go on as soon as it is back.";
  return isPausing ? " Pausing..." : " Please keep this page open.";
}

/** How far the batch has come, in one line, and for a box in one bar. */
export function SendingProgress({
  tray,
  ref,
}: {
  tray: LiveTray;
  ref?: Ref<HTMLParagraphElement>;
}): ReactElement {
  const { transfers } = tray;
  const photos = photosOfBatch(tray);
  const sentCount = photos.filter(({ id }) => transfers[id]?.restorationIds).length;
  const settledCount = photos.filter(({ id }) => isSettled(transfers[id])).length;
  return (
    <>
      <p ref={ref} role="status" className="text-lg font-semibold">
        {sentCount} of {photos.length} sent.{adviceFor(tray)}
      </p>
      {isBox(tray) && (
        <ProgressBar label="Upload" percent={Math.floor((100 * settledCount) / photos.length)} />
      )}
    </>
  );
}

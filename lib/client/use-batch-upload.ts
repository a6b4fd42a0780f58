import { type QueryClient, useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { messageOf } from "@/lib/domain/errors";
import { describePagesLeftOut, refusalMessage } from "@/lib/domain/uploads";
import { api, hasCode, isRefusal } from "./api";
import {
  changeDraft,
  currentDraft,
  forgetPhotos,
  type SelectedPhoto,
  showInDraft,
} from "./draft-store";
import { refreshPhotos, UPLOAD_KEY } from "./photo-queries";
import { DECODE_TIMEOUT, withSentFile } from "./send-file";
import { toast } from "./toast";
import { NO_DRAFT, type Transfer } from "./upload-draft";

export const UPLOAD_FAILED = "Upload failed. Please try again.";

export interface BatchUpload {
  /** Sends whatever has not arrived yet, one photo at a time. */
  start(): void;
  /** Goes on with the photos that have arrived. */
  finish(): void;
}

/** Set while the step that shows the upload is on screen. It need not be the one that started it. */
let watcher: ((firstId: string) => void) | undefined;

export function isSettled(transfer: Transfer | undefined): boolean {
  return Boolean(transfer?.restorationIds || transfer?.isRefused);
}

interface Reporter {
  show(transfer: Transfer): void;
  /** Also keeps it through a reload, after which mere progress would mean nothing. */
  keep(transfer: Transfer): void;
}

async function sendPhoto(
  { file, page, prepared, uploadId: sentAhead }: SelectedPhoto,
  order: object,
  earlier: Transfer | undefined,
  reporter: Reporter,
): Promise<Transfer> {
  let uploadId = earlier?.uploadId ?? sentAhead;
  const showProgress = (progress: number): void => reporter.show({ progress });
  try {
    const { ids, pagesLeftOut } = await withSentFile({ file, uploadId }, showProgress, (sentId) => {
      uploadId = sentId;
      reporter.keep({ progress: 100, uploadId, mayHaveArrived: true });
      const photo = { ...order, uploadId, page, cuts: prepared?.cuts };
      return api("POST /photos", { body: photo, timeout: DECODE_TIMEOUT });
    });
    if (pagesLeftOut) toast.error(refusalMessage(file.name, describePagesLeftOut(pagesLeftOut)));
    return { progress: 100, uploadId, restorationIds: ids, mayHaveArrived: true };
  } catch (error) {
    const isRefused = hasCode(error, "file_refused", "too_large");
    return {
      progress: 0,
      uploadId,
      error: isRefused ? messageOf(error) : refusalMessage(file.name, messageOf(error)),
      isRefused,
      mayHaveArrived: uploadId !== undefined && !isRefusal(error),
    };
  }
}

function reporterFor(id: string): Reporter {
  return {
    show: (transfer) => showInDraft({ transfers: { ...currentDraft().transfers, [id]: transfer } }),
    keep: (transfer) => changeDraft({ transfers: { ...currentDraft().transfers, [id]: transfer } }),
  };
}

function finish(): void {
  const { photos, transfers } = currentDraft();
  const [firstId] = photos.flatMap(({ id }) => transfers[id]?.restorationIds ?? []);
  if (!firstId) return;
  if (watcher) watcher(firstId);
  else toast.success("Your photos have been sent. You will find them in your history.");
  forgetPhotos(photos);
  showInDraft({ order: NO_DRAFT.order, hasLostPhotos: false });
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

async function sendBatch(queryClient: QueryClient): Promise<void> {
  const { photos, transfers, order, isSending, batchId = crypto.randomUUID() } = currentDraft();
  if (isSending) return;
  const restorationNote = (order.mode === "human" && order.restorationNote?.trim()) || undefined;
  const request = { mode: order.mode, restorationNote, batchId };

  changeDraft({ batchId, isSending: true });
  addEventListener("beforeunload", askBeforeLeaving);
  let refreshing: Promise<void> | undefined;
  for (const photo of photos.filter(({ id }) => !isSettled(transfers[id]))) {
    const reporter = reporterFor(photo.id);
    // Its look may have sent it ahead since the batch began.
    const latest = currentDraft().photos.find(({ id }) => id === photo.id) ?? photo;
    reporter.keep(await sendPhoto(latest, request, transfers[photo.id], reporter));
    refreshing = refreshPhotos(queryClient);
  }
  removeEventListener("beforeunload", askBeforeLeaving);
  showInDraft({ isSending: false });

  if (photos.every(({ id }) => currentDraft().transfers[id]?.restorationIds)) finish();
  else if (!watcher) toast.error(UPLOAD_FAILED);
  // History speaks of the upload until it can show the last photo.
  await refreshing;
}

export function useBatchUpload(onSent: (firstId: string) => void): BatchUpload {
  const queryClient = useQueryClient();
  const sending = useMutation({
    mutationKey: UPLOAD_KEY,
    mutationFn: () => sendBatch(queryClient),
  });
  const onFinish = useEffectEvent(onSent);
  useEffect(() => {
    watcher = (firstId) => onFinish(firstId);
    return () => {
      watcher = undefined;
    };
  }, []);
  return { start: () => sending.mutate(), finish };
}

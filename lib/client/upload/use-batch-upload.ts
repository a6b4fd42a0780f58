import { type QueryClient, useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { api, hasCode, isRefusal, isSigningInAgain } from "@/lib/client/api/api";
import {
  addLaterPages,
  changeTray,
  currentTray,
  findPhoto,
  forgetPhotos,
  type SelectedPhoto,
  showInTray,
} from "./tray-store";
import { lookAt, needsLook } from "./look-at-photo";
import { refreshPhotos, UPLOAD_KEY } from "@/lib/client/photos/photo-queries";
import { withSentPhoto } from "./send-tray-file";
import { DECODE_TIMEOUT, describeFailure } from "@/lib/client/api/send-file";
import { toast } from "@/lib/client/ui/toast";
import { EMPTY_TRAY, type Transfer } from "./tray";
import { warnOnLeave } from "@/lib/client/guards/use-warning-on-leave";

export const UPLOAD_FAILED = "Upload failed. Please try again.";

export interface BatchUpload {
  /** Sends whatever has not arrived yet, one photo at a time. */
  start(): void;
  /** Goes on with the photos that have arrived. */
  finish(): void;
  /** Also covers the moment between `start` and the tray's `isSending`. */
  isPending: boolean;
}

/** Set while the step that shows the upload is on screen. It need not be the one that started it. */
let watcher: ((firstId: string) => void) | undefined;

export function isSettled(transfer: Transfer | undefined): boolean {
  return Boolean(transfer?.restorationIds || transfer?.isRefused);
}

function noteTransfer(id: string, transfer: Transfer): void {
  changeTray({ transfers: { ...currentTray().transfers, [id]: transfer } });
}

function photosOfBatch(): SelectedPhoto[] {
  return currentTray().photos.filter(({ isHeldBack }) => !isHeldBack);
}

async function sendPhoto(photo: SelectedPhoto, order: object): Promise<Transfer> {
  const { id, file, page, prepared, refusal } = photo;
  if (refusal) return { error: refusal, isRefused: true };
  if (needsLook(photo, currentTray())) return { error: currentTray().lookErrors[id] };

  const earlier = currentTray().transfers[id];
  let uploadId = earlier?.uploadId ?? photo.uploadId;
  try {
    const { ids, pagesLeftOut } = await withSentPhoto({ ...photo, uploadId }, (sentId) => {
      uploadId = sentId;
      noteTransfer(id, { uploadId, mayHaveArrived: true });
      const body = { ...order, uploadId, page, cuts: prepared?.cuts, joins: prepared?.joins };
      return api("POST /photos", { body, timeout: DECODE_TIMEOUT });
    });
    // Of a file that went without a look.
    if (pagesLeftOut) addLaterPages(id, pagesLeftOut + 1);
    return { uploadId, restorationIds: ids, mayHaveArrived: true };
  } catch (error) {
    // An ended login is no fault to show after the sign-in, and says nothing of an earlier try.
    if (hasCode(error, "unauthenticated") && isSigningInAgain())
      return { uploadId, mayHaveArrived: earlier?.mayHaveArrived };
    const mayHaveArrived = uploadId !== undefined && !isRefusal(error);
    return { ...describeFailure(file, error), uploadId, mayHaveArrived };
  }
}

/** A look can add pages to the tray, so the next photo is found afresh each time. */
function nextToSend(triedIds: Set<string>): SelectedPhoto | undefined {
  const { transfers } = currentTray();
  return photosOfBatch().find(({ id }) => !triedIds.has(id) && !isSettled(transfers[id]));
}

function finish(): void {
  const { transfers } = currentTray();
  const photos = photosOfBatch();
  const [firstId] = photos.flatMap(({ id }) => transfers[id]?.restorationIds ?? []);
  if (!firstId) return;
  if (watcher) watcher(firstId);
  else toast.success("Your photos have been sent. You will find them in your history.");
  forgetPhotos(photos);
  showInTray({ order: EMPTY_TRAY.order, hasLostPhotos: false });
}

async function sendBatch(queryClient: QueryClient): Promise<void> {
  const { order, isSending, batchId = crypto.randomUUID() } = currentTray();
  if (isSending) return;
  const restorationNote = (order.mode === "human" && order.restorationNote?.trim()) || undefined;
  const request = { mode: order.mode, restorationNote, batchId };

  changeTray({ batchId, isSending: true });
  const stopWarning = warnOnLeave();
  let refreshing: Promise<void> | undefined;
  const triedIds = new Set<string>();
  for (let next = nextToSend(triedIds); next; next = nextToSend(triedIds)) {
    const { id } = next;
    triedIds.add(id);
    noteTransfer(id, { ...currentTray().transfers[id], error: undefined });
    await lookAt(queryClient, id);
    if (isSigningInAgain()) break;
    noteTransfer(id, await sendPhoto(findPhoto(id) ?? next, request));
    if (isSigningInAgain()) break;
    refreshing = refreshPhotos(queryClient);
  }
  stopWarning();
  showInTray({ isSending: false });

  if (photosOfBatch().every(({ id }) => currentTray().transfers[id]?.restorationIds)) finish();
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
  return { start: () => sending.mutate(), finish, isPending: sending.isPending };
}

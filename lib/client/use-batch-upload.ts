import { type QueryClient, useMutation, useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { api, hasCode, isRefusal, isSigningInAgain } from "./api";
import {
  addLaterPages,
  changeDraft,
  currentDraft,
  findPhoto,
  forgetPhotos,
  type SelectedPhoto,
  showInDraft,
} from "./draft-store";
import { lookAt, needsLook } from "./look-at-photo";
import { refreshPhotos, UPLOAD_KEY } from "./photo-queries";
import { withSentPhoto } from "./send-draft-file";
import { DECODE_TIMEOUT, describeFailure } from "./send-file";
import { toast } from "./toast";
import { NO_DRAFT, type Transfer } from "./upload-draft";
import { warnOnLeave } from "./use-warning-on-leave";

export const UPLOAD_FAILED = "Upload failed. Please try again.";

export interface BatchUpload {
  /** Sends whatever has not arrived yet, one photo at a time. */
  start(): void;
  /** Goes on with the photos that have arrived. */
  finish(): void;
  /** Also covers the moment between `start` and the draft's `isSending`. */
  isPending: boolean;
}

/** Set while the step that shows the upload is on screen. It need not be the one that started it. */
let watcher: ((firstId: string) => void) | undefined;

export function isSettled(transfer: Transfer | undefined): boolean {
  return Boolean(transfer?.restorationIds || transfer?.isRefused);
}

function noteTransfer(id: string, transfer: Transfer): void {
  changeDraft({ transfers: { ...currentDraft().transfers, [id]: transfer } });
}

function photosOfBatch(): SelectedPhoto[] {
  return currentDraft().photos.filter(({ isHeldBack }) => !isHeldBack);
}

async function sendPhoto(photo: SelectedPhoto, order: object): Promise<Transfer> {
  const { id, file, page, prepared, refusal } = photo;
  if (refusal) return { error: refusal, isRefused: true };
  if (needsLook(photo, currentDraft())) return { error: currentDraft().lookErrors[id] };

  const earlier = currentDraft().transfers[id];
  let uploadId = earlier?.uploadId ?? photo.uploadId;
  try {
    const { ids, pagesLeftOut } = await withSentPhoto({ ...photo, uploadId }, (sentId) => {
      uploadId = sentId;
      noteTransfer(id, { uploadId, mayHaveArrived: true });
      const body = { ...order, uploadId, page, cuts: prepared?.cuts };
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

/** A look can add pages to the draft, so the next photo is found afresh each time. */
function nextToSend(triedIds: Set<string>): SelectedPhoto | undefined {
  const { transfers } = currentDraft();
  return photosOfBatch().find(({ id }) => !triedIds.has(id) && !isSettled(transfers[id]));
}

function finish(): void {
  const { transfers } = currentDraft();
  const photos = photosOfBatch();
  const [firstId] = photos.flatMap(({ id }) => transfers[id]?.restorationIds ?? []);
  if (!firstId) return;
  if (watcher) watcher(firstId);
  else toast.success("Your photos have been sent. You will find them in your history.");
  forgetPhotos(photos);
  showInDraft({ order: NO_DRAFT.order, hasLostPhotos: false });
}

async function sendBatch(queryClient: QueryClient): Promise<void> {
  const { order, isSending, batchId = crypto.randomUUID() } = currentDraft();
  if (isSending) return;
  const restorationNote = (order.mode === "human" && order.restorationNote?.trim()) || undefined;
  const request = { mode: order.mode, restorationNote, batchId };

  changeDraft({ batchId, isSending: true });
  const stopWarning = warnOnLeave();
  let refreshing: Promise<void> | undefined;
  const triedIds = new Set<string>();
  for (let next = nextToSend(triedIds); next; next = nextToSend(triedIds)) {
    const { id } = next;
    triedIds.add(id);
    noteTransfer(id, { ...currentDraft().transfers[id], error: undefined });
    await lookAt(queryClient, id);
    if (isSigningInAgain()) break;
    noteTransfer(id, await sendPhoto(findPhoto(id) ?? next, request));
    if (isSigningInAgain()) break;
    refreshing = refreshPhotos(queryClient);
  }
  stopWarning();
  showInDraft({ isSending: false });

  if (photosOfBatch().every(({ id }) => currentDraft().transfers[id]?.restorationIds)) finish();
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

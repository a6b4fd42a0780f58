import {
  MutationObserver,
  type QueryClient,
  useMutation,
  useQueryClient,
} from "@tanstack/react-query";
import { useEffect, useEffectEvent } from "react";
import { api, hasCode, isRefusal, isSigningInAgain } from "@/lib/client/api/api";
import {
  addLaterPages,
  changeTray,
  currentTray,
  findPhoto,
  forgetPhotos,
  isBox,
  recoverTray,
  type SelectedPhoto,
  showInTray,
} from "./tray-store";
import { lookAt, needsLook } from "./look-at-photo";
import { refreshPhotos, UPLOAD_KEY } from "@/lib/client/photos/photo-queries";
import { lookAtPossibleBacks, sendBack, withBack } from "./send-backs";
import { withSentPhoto } from "./send-tray-file";
import { DECODE_TIMEOUT, describeFailure } from "@/lib/client/api/send-file";
import { toast } from "@/lib/client/ui/toast";
import { EMPTY_TRAY, type Transfer } from "./tray";
import { warnOnLeave } from "@/lib/client/guards/use-warning-on-leave";
import type { ShopSession } from "@/lib/client/ui/shop-context";
import { countOf } from "@/lib/domain/plural";
import { SECOND } from "@/lib/domain/time";
import { holdBackBeyondBatch, photosOfBatch } from "./next-batch";
import { outlastDrops } from "./outlast-drops";

export const UPLOAD_FAILED = "Upload failed. Please try again.";

/** Each refresh of a results screen reads the whole batch. */
const BOX_REFRESH = 5 * SECOND;
/** For the page that a reload has just replaced to let go of its batch. */
const LOCK_PATIENCE = 3 * SECOND;

export interface BatchUpload {
  /** Sends whatever has not arrived yet, one photo at a time, while the next files travel. */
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

async function sendPhoto(photo: SelectedPhoto, order: object): Promise<Transfer> {
  const { id, file, page, prepared, refusal } = photo;
  if (refusal) return { error: refusal, isRefused: true };
  if (photo.backOf) return sendBack(photo);
  if (needsLook(photo, currentTray())) return { error: currentTray().lookErrors[id] };

  const earlier = currentTray().transfers[id];
  let uploadId = earlier?.uploadId ?? photo.uploadId;
  const send = () =>
    withSentPhoto({ ...photo, uploadId }, (sentId) => {
      uploadId = sentId;
      noteTransfer(id, { uploadId, mayHaveArrived: true });
      const body = { ...order, uploadId, page, cuts: prepared?.cuts, joins: prepared?.joins };
      return withBack(photo, sentId, (back) =>
        api("POST /photos", { body: { ...body, ...back }, timeout: DECODE_TIMEOUT }),
      );
    });
  try {
    const { ids, pagesLeftOut } = await outlastDrops(send);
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
  const { transfers, isPausing } = currentTray();
  if (isPausing) return undefined;
  return photosOfBatch().find(({ id }) => !triedIds.has(id) && !isSettled(transfers[id]));
}

function finish(): void {
  const { transfers } = currentTray();
  const photos = photosOfBatch();
  const [firstId] = [
    ...photos.flatMap(({ id }) => transfers[id]?.restorationIds ?? []),
    ...photos.flatMap(({ backOf }) => backOf?.restorationIds ?? []),
  ];
  if (!firstId) return;
  if (watcher) watcher(firstId);
  else toast.success("Your photos have been sent. You will find them in your history.");
  forgetPhotos(photos);
  const { photos: waiting } = currentTray();
  if (isBox({ photos }) && waiting.length > 0)
    toast.success(
      `Your next batch, of ${countOf(waiting.length, "file")}, is waiting under Upload.`,
    );
  // Files beyond a batch's limit are still for the same client.
  const client = waiting.length > 0 ? currentTray().order.client : undefined;
  showInTray({ order: { ...EMPTY_TRAY.order, client }, hasLostPhotos: false });
}

/** A duplicated tab has the same notes. The lock tells it that the batch is being sent. */
function lockBatch(batchId: string): () => void {
  let unlock = (): void => {};
  const ended = new Promise<void>((resolve) => (unlock = resolve));
  navigator.locks?.request(batchId, () => ended).catch(() => {});
  return unlock;
}

async function isSentByAnotherTab(batchId: string): Promise<boolean> {
  const signal = AbortSignal.timeout(LOCK_PATIENCE);
  await navigator.locks?.request(batchId, { signal }, () => {}).catch(() => {});
  return signal.aborted;
}

async function sendBatch(queryClient: QueryClient): Promise<void> {
  const { order, isSending, batchId = crypto.randomUUID() } = currentTray();
  if (isSending) return;
  const restorationNote = (order.mode === "human" && order.restorationNote?.trim()) || undefined;
  const request = {
    mode: order.mode,
    restorationNote,
    batchId,
    clientBatchId: order.client?.batchId,
  };

  changeTray({ batchId, isSending: true, isStarted: true, isPausing: false });
  const stopWarning = warnOnLeave();
  const unlock = lockBatch(batchId);
  let refreshedAt = 0;
  const triedIds = new Set<string>();
  for (let next = nextToSend(triedIds); next; next = nextToSend(triedIds)) {
    const { id } = next;
    triedIds.add(id);
    noteTransfer(id, { ...currentTray().transfers[id], error: undefined });
    await lookAt(queryClient, id);
    await lookAtPossibleBacks(queryClient, id);
    if (isSigningInAgain()) break;
    holdBackBeyondBatch();
    if (findPhoto(id)?.isHeldBack) continue;
    noteTransfer(id, await sendPhoto(findPhoto(id) ?? next, request));
    if (isSigningInAgain()) break;
    if (isBox(currentTray()) && Date.now() - refreshedAt < BOX_REFRESH) continue;
    refreshedAt = Date.now();
    void refreshPhotos(queryClient);
  }
  const refreshing = isSigningInAgain() ? undefined : refreshPhotos(queryClient);
  const wasPaused = currentTray().isPausing;
  unlock();
  stopWarning();
  changeTray({ isSending: false, isStarted: false, isPausing: false });

  if (photosOfBatch().every(({ id }) => currentTray().transfers[id]?.restorationIds)) finish();
  else if (!watcher && !wasPaused) toast.error(UPLOAD_FAILED);
  // History speaks of the upload until it can show the last photo.
  await refreshing;
}

function sendingOf(queryClient: QueryClient) {
  return { mutationKey: UPLOAD_KEY, mutationFn: () => sendBatch(queryClient) };
}

/** Goes on with a batch that a reload has interrupted. */
export async function resumeUpload(queryClient: QueryClient, session: ShopSession): Promise<void> {
  await recoverTray(session);
  const { isStarted, isSending, batchId } = currentTray();
  if (!isStarted || isSending || !batchId) return;
  if (await isSentByAnotherTab(batchId)) changeTray({ isStarted: false });
  else await new MutationObserver(queryClient, sendingOf(queryClient)).mutate();
}

export function useBatchUpload(onSent: (firstId: string) => void): BatchUpload {
  const queryClient = useQueryClient();
  const sending = useMutation(sendingOf(queryClient));
  const onFinish = useEffectEvent(onSent);
  useEffect(() => {
    watcher = (firstId) => onFinish(firstId);
    return () => {
      watcher = undefined;
    };
  }, []);
  return { start: () => sending.mutate(), finish, isPending: sending.isPending };
}

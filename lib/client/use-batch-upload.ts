import { useEffect, useRef, useState } from "react";
import { messageOf } from "@/lib/domain/errors";
import { refusalMessage } from "@/lib/domain/uploads";
import { api, hasCode, isRefusal } from "./api";
import { DECODE_TIMEOUT, withSentFile } from "./send-file";
import { useUser } from "./shop-context";
import { type BatchOrder, changeDraft, readDraft, type Transfer } from "./upload-draft";
import type { SelectedPhoto } from "./use-selection";

export interface BatchUpload {
  transfers: Partial<Record<string, Transfer>>;
  isRunning: boolean;
  /** Of the last try. A batch keeps its mode and note once part of it has arrived. */
  order?: BatchOrder;
  /** Sends whatever has not arrived yet, one photo at a time. */
  start(photos: SelectedPhoto[], order: BatchOrder): Promise<Transfer[]>;
  reset(): void;
}

export function isSettled(transfer: Transfer | undefined): boolean {
  return Boolean(transfer?.restorationIds || transfer?.isRefused);
}

interface Reporter {
  show(transfer: Transfer): void;
  /** Also keeps it through a reload, after which mere progress would mean nothing. */
  keep(transfer: Transfer): void;
}

async function sendPhoto(
  { file, prepared, uploadId: sentAhead }: SelectedPhoto,
  order: object,
  earlier: Transfer | undefined,
  reporter: Reporter,
): Promise<Transfer> {
  let uploadId = earlier?.uploadId ?? sentAhead;
  const showProgress = (progress: number): void => reporter.show({ progress });
  try {
    const { ids } = await withSentFile({ file, uploadId }, showProgress, (sentId) => {
      uploadId = sentId;
      reporter.keep({ progress: 100, uploadId, mayHaveArrived: true });
      const photo = { ...order, uploadId, cuts: prepared?.cuts };
      return api<{ ids: string[] }>("POST", "/photos", photo, DECODE_TIMEOUT);
    });
    return { progress: 100, restorationIds: ids, mayHaveArrived: true };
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

export function useBatchUpload(): BatchUpload {
  const userId = useUser().id;
  const [kept] = useState(() => readDraft(userId));
  const [transfers, setTransfers] = useState(kept.transfers);
  const [isRunning, setIsRunning] = useState(false);
  const [lastOrder, setLastOrder] = useState(kept.order);
  const batchId = useRef(kept.batchId);

  function reporterFor(id: string): Reporter {
    const show = (transfer: Transfer): void =>
      setTransfers((current) => ({ ...current, [id]: transfer }));
    return {
      show,
      keep(transfer) {
        show(transfer);
        changeDraft(userId, (draft) => ({ transfers: { ...draft.transfers, [id]: transfer } }));
      },
    };
  }

  useEffect(() => {
    if (!isRunning) return;
    const askFirst = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [isRunning]);

  return {
    transfers,
    isRunning,
    order: lastOrder,
    async start(photos, order) {
      setLastOrder(order);
      setIsRunning(true);
      batchId.current ??= crypto.randomUUID();
      changeDraft(userId, () => ({ order, batchId: batchId.current }));
      const outcomes = [];
      for (const photo of photos) {
        const { id } = photo;
        const reporter = reporterFor(id);
        const earlier = transfers[id];
        const outcome =
          earlier && isSettled(earlier)
            ? earlier
            : await sendPhoto(photo, { ...order, batchId: batchId.current }, earlier, reporter);
        reporter.keep(outcome);
        outcomes.push(outcome);
      }
      setIsRunning(false);
      return outcomes;
    },
    reset() {
      batchId.current = undefined;
      setTransfers({});
      setLastOrder(undefined);
    },
  };
}

import { useEffect, useRef, useState } from "react";
import { messageOf } from "@/lib/domain/errors";
import type { Mode } from "@/lib/domain/restorations";
import { MINUTE } from "@/lib/domain/time";
import { refusalMessage } from "@/lib/domain/uploads";
import { api, hasCode } from "./api";
import { sendFile } from "./send-file";
import type { SelectedPhoto } from "./use-selection";

/** Decoding a large scan on a busy server takes longer than an ordinary request. */
const CREATE_TIMEOUT = 2 * MINUTE;

export interface Transfer {
  progress: number;
  /** Kept between tries: sending the same id again can never make a second photo. */
  uploadId?: string;
  restorationId?: string;
  error?: string;
  /** The file itself is at fault, so trying again cannot help. */
  isRefused?: boolean;
}

export interface BatchUpload {
  transfers: Partial<Record<string, Transfer>>;
  isRunning: boolean;
  /** Of the last try. A batch keeps one mode once part of it has arrived. */
  mode?: Mode;
  /** Sends whatever has not arrived yet, one photo at a time. */
  start(
    photos: SelectedPhoto[],
    order: { mode: Mode; restorationNote?: string },
  ): Promise<Transfer[]>;
  reset(): void;
}

async function sendPhoto(
  file: File,
  order: object,
  earlier: Transfer | undefined,
  report: (transfer: Transfer) => void,
): Promise<Transfer> {
  let uploadId = earlier?.uploadId;
  try {
    report({ progress: uploadId ? 100 : 0 });
    uploadId ??= await sendFile(file, (fraction) =>
      report({ progress: Math.round(fraction * 100) }),
    );
    const { id } = await api<{ id: string }>(
      "POST",
      "/photos",
      { ...order, uploadId },
      CREATE_TIMEOUT,
    );
    return { progress: 100, restorationId: id };
  } catch (error) {
    const isRefused = hasCode(error, "file_refused", "too_large");
    const hasLapsed = hasCode(error, "not_found");
    return {
      progress: 0,
      uploadId: hasLapsed ? undefined : uploadId,
      error: isRefused ? messageOf(error) : refusalMessage(file.name, messageOf(error)),
      isRefused,
    };
  }
}

export function useBatchUpload(): BatchUpload {
  const [transfers, setTransfers] = useState<BatchUpload["transfers"]>({});
  const [isRunning, setIsRunning] = useState(false);
  const [mode, setMode] = useState<Mode>();
  const batchId = useRef<string>(undefined);

  useEffect(() => {
    if (!isRunning) return;
    const askFirst = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [isRunning]);

  return {
    transfers,
    isRunning,
    mode,
    async start(photos, order) {
      setMode(order.mode);
      setIsRunning(true);
      batchId.current ??= crypto.randomUUID();
      const outcomes = [];
      for (const { id, file } of photos) {
        const report = (transfer: Transfer): void =>
          setTransfers((current) => ({ ...current, [id]: transfer }));
        const earlier = transfers[id];
        const isSettled = earlier?.restorationId || earlier?.isRefused;
        const outcome =
          earlier && isSettled
            ? earlier
            : await sendPhoto(file, { ...order, batchId: batchId.current }, earlier, report);
        report(outcome);
        outcomes.push(outcome);
      }
      setIsRunning(false);
      return outcomes;
    },
    reset() {
      batchId.current = undefined;
      setTransfers({});
      setMode(undefined);
    },
  };
}

import { MINUTE, SECOND } from "@/lib/domain/time";
import { api, ApiError, hasCode, NETWORK_ERROR } from "./api";

/** Decoding a large scan on a busy server takes longer than an ordinary request. */
export const DECODE_TIMEOUT = 2 * MINUTE;

/** A slow transfer may take as long as it likes. Only one that stands still this long fails. */
const STALL_TIMEOUT = 60 * SECOND;

/** XMLHttpRequest, because fetch reports no upload progress. */
function put(
  url: string,
  file: Blob,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<void> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    let stallTimer: ReturnType<typeof setTimeout>;
    const restartStallTimer = (): void => {
      clearTimeout(stallTimer);
      stallTimer = setTimeout(() => request.abort(), STALL_TIMEOUT);
    };

    request.upload.addEventListener("progress", ({ loaded, total }) => {
      restartStallTimer();
      onProgress(loaded / total);
    });
    request.addEventListener("loadend", () => {
      clearTimeout(stallTimer);
      if (request.status >= 200 && request.status < 300) resolve();
      // Never a refusal: a new try gets a new address.
      else reject(new ApiError(request.status === 0 ? NETWORK_ERROR : "Failed to upload file", 0));
    });
    signal?.addEventListener("abort", () => request.abort());
    request.open("PUT", url);
    request.send(file);
    restartStallTimer();
  });
}

/** Sends a file straight to storage, and returns the id that stands for it in later requests. */
export async function sendFile(
  file: File,
  onProgress: (fraction: number) => void,
  signal?: AbortSignal,
): Promise<string> {
  const request = { fileName: file.name, size: file.size };
  const { uploadId, url } = await api("POST /uploads", { body: request });
  await put(url, file, onProgress, signal);
  return uploadId;
}

/** A file that is on its way ahead, for a look, is not sent a second time to be restored. */
const underWay = new WeakMap<
  File,
  { sending: Promise<string>; listeners: Set<(percent: number) => void> }
>();

function sendOnce(file: File, onPercent: (percent: number) => void): Promise<string> {
  let transfer = underWay.get(file);
  if (!transfer) {
    const listeners = new Set<typeof onPercent>();
    const report = (fraction: number): void =>
      listeners.forEach((tell) => tell(Math.round(fraction * 100)));
    transfer = { listeners, sending: sendFile(file, report).finally(() => underWay.delete(file)) };
    underWay.set(file, transfer);
  }
  transfer.listeners.add(onPercent);
  return transfer.sending;
}

/** Makes a request about a file, sending the file first unless its earlier upload is still there. */
export async function withSentFile<Reply>(
  { file, uploadId }: { file: File; uploadId?: string },
  onPercent: (percent: number) => void,
  request: (uploadId: string) => Promise<Reply>,
): Promise<Reply> {
  try {
    if (uploadId) return await request(uploadId);
  } catch (error) {
    if (!hasCode(error, "not_found")) throw error;
  }
  onPercent(0);
  return request(await sendOnce(file, onPercent));
}

import { messageOf } from "@/lib/domain/errors";
import { MINUTE, SECOND } from "@/lib/domain/time";
import { refusalMessage } from "@/lib/domain/photos/uploads";
import { api, ApiError, hasCode, NETWORK_ERROR } from "./api";

/** Decoding a large scan on a busy server takes longer than an ordinary request. */
export const DECODE_TIMEOUT = 2 * MINUTE;

/** A slow transfer may take as long as it likes. Only one that stands still this long fails. */
const STALL_TIMEOUT = 60 * SECOND;

/** Never a refusal of the file. `forbidden` means that another try needs another address. */
function failureOf({ status, response }: XMLHttpRequest): ApiError {
  if (status === 0) return new ApiError(NETWORK_ERROR, 0);
  // The shop's disk says why. Blob's words are not for customers.
  const message = response?.success === false ? response.message : "Failed to upload file";
  return new ApiError(message, 0, status === 403 ? "forbidden" : undefined);
}

/** XMLHttpRequest, because fetch reports no upload progress. */
export function putFile(
  url: string,
  file: Blob,
  onProgress: (percent: number) => void,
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
      onProgress(Math.round(100 * (loaded / total)));
    });
    request.addEventListener("loadend", () => {
      clearTimeout(stallTimer);
      if (request.status >= 200 && request.status < 300) resolve();
      else reject(failureOf(request));
    });
    signal?.addEventListener("abort", () => request.abort());
    request.open("PUT", url);
    request.responseType = "json";
    request.send(file);
    restartStallTimer();
  });
}

export function askForAddress(file: File): Promise<{ uploadId: string; url: string }> {
  return api("POST /uploads", { body: { fileName: file.name, size: file.size } });
}

/** Sends a file straight to storage, and returns the id that stands for it in later requests. */
export async function sendFile(
  file: File,
  onProgress: (percent: number) => void = () => {},
  signal?: AbortSignal,
): Promise<string> {
  const { uploadId, url } = await askForAddress(file);
  await putFile(url, file, onProgress, signal);
  return uploadId;
}

/** Makes a request about a file, sending the file first unless its earlier upload is still there. */
export async function withUpload<Reply>(
  uploadId: string | undefined,
  send: () => Promise<string>,
  request: (uploadId: string) => Promise<Reply>,
): Promise<Reply> {
  try {
    if (uploadId) return await request(uploadId);
  } catch (error) {
    if (!hasCode(error, "not_found")) throw error;
  }
  return request(await send());
}

/** The error names the file. One that is refused is itself at fault, so trying again cannot help. */
export function describeFailure(file: File, cause: unknown): { error: string; isRefused: boolean } {
  const isRefused = hasCode(cause, "file_refused", "too_large");
  const message = messageOf(cause);
  return { error: isRefused ? message : refusalMessage(file.name, message), isRefused };
}

import { SECOND } from "@/lib/domain/time";
import { api, ApiError, NETWORK_ERROR } from "./api";

/** A slow transfer may take as long as it likes. Only one that stands still this long fails. */
const STALL_TIMEOUT = 60 * SECOND;

/** XMLHttpRequest, because fetch reports no upload progress. */
function put(url: string, file: Blob, onProgress: (fraction: number) => void): Promise<void> {
  return new Promise((resolve, reject) => {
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
    request.open("PUT", url);
    request.send(file);
    restartStallTimer();
  });
}

/** Sends a file straight to storage, and returns the id that stands for it in later requests. */
export async function sendFile(
  file: File,
  onProgress: (fraction: number) => void,
): Promise<string> {
  const request = { fileName: file.name, size: file.size };
  const { uploadId, url } = await api<{ uploadId: string; url: string }>(
    "POST",
    "/uploads",
    request,
  );
  await put(url, file, onProgress);
  return uploadId;
}

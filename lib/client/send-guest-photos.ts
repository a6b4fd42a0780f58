import { messageOf } from "@/lib/domain/errors";
import { describeGuestExcess } from "@/lib/domain/guests";
import { refusalMessage } from "@/lib/domain/uploads";
import { api, hasCode, isRefusal } from "./api";
import { checkFile } from "./check-file";
import { readTracking } from "./landing-tracking";
import { recompress } from "./recompress";
import { DECODE_TIMEOUT, sendFile } from "./send-file";

export interface GuestProblem {
  message: string;
  /** A photo that would fit if it were compressed further. */
  shrinkable?: File;
}

export interface GuestBatch {
  batchId: string;
  /** How many more photos she may try. */
  room: number;
  maxBytes: number;
  onProgress(fileName: string, percent: number): void;
}

export interface GuestOutcome {
  ids: string[];
  problems: GuestProblem[];
}

async function becomeGuest(): Promise<void> {
  await api("POST /auth/guest", { body: { trackingData: readTracking() } }).catch(
    (error: unknown) => {
      // She is one already, or has signed in from another tab.
      if (!hasCode(error, "conflict")) throw error;
    },
  );
}

async function sendOne(file: File, { batchId, onProgress }: GuestBatch): Promise<string> {
  onProgress(file.name, 0);
  const uploadId = await sendFile(file, (fraction) =>
    onProgress(file.name, Math.round(100 * fraction)),
  );
  const start = () => api("POST /photos", { body: { uploadId, batchId }, timeout: DECODE_TIMEOUT });
  // Without a reply it may have arrived, and a repeat finds it rather than using up another place.
  const { id } = await start().catch((error: unknown) =>
    isRefusal(error) ? Promise.reject(error) : start(),
  );
  return id;
}

/** Each refusal names its file, and the others go on. */
export async function sendGuestPhotos(files: File[], batch: GuestBatch): Promise<GuestOutcome> {
  const ids: string[] = [];
  const problems: GuestProblem[] = [];
  let joining: Promise<void> | undefined;

  for (const chosen of files) {
    if (ids.length >= batch.room) {
      problems.push({ message: refusalMessage(chosen.name, describeGuestExcess(0)) });
      continue;
    }
    const checked = await checkFile(chosen, batch.maxBytes);
    if ("refusal" in checked) {
      problems.push({ message: checked.refusal, shrinkable: checked.shrinkable });
      continue;
    }
    try {
      await (joining ??= becomeGuest());
      ids.push(await sendOne(checked.file, batch));
    } catch (error) {
      const isNamed = hasCode(error, "file_refused", "too_large");
      problems.push({
        message: isNamed ? messageOf(error) : refusalMessage(chosen.name, messageOf(error)),
      });
    }
  }
  return { ids, problems };
}

export async function sendSmallerCopy(file: File, batch: GuestBatch): Promise<GuestOutcome> {
  return sendGuestPhotos([await recompress(file, batch.maxBytes)], batch);
}

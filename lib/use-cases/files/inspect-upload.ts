import type { Inspection } from "@/lib/domain/replies/photos";
import type { UploadPage } from "@/lib/domain/schemas/photos";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { withUploadedPhoto } from "./open-photo";
import { discardIfRefused } from "./uploads";

/** Gives a picture to edit on and suggests cuts. The upload stays as it is, ready to become photos. */
export async function inspectUpload(
  userId: string,
  { uploadId, page = 1 }: UploadPage,
): Promise<Inspection> {
  await countAttempt("inspectionByAccount", userId);
  try {
    return await withUploadedPhoto(
      userId,
      { uploadId },
      // Decoded first, since every customer's touch-ups wait for this thread.
      (scan) => inThread("quick", "inspectScan", scan, { handsOver: scan.picture.data }),
      page - 1,
    );
  } catch (error) {
    if (page === 1) await discardIfRefused(userId, { uploadId }, error);
    throw error;
  }
}

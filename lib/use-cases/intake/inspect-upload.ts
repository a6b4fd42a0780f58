import type { Inspection } from "@/lib/domain/replies/photos";
import type { InspectionRequest } from "@/lib/domain/schemas/photos";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { withUploadedPhoto } from "@/lib/use-cases/files/open-photo";
import { discardIfRefused } from "@/lib/use-cases/files/uploads";
import { findRelations } from "./find-relations";

/** Gives a picture to edit on and suggests cuts. The upload stays as it is, ready to become photos. */
export async function inspectUpload(
  userId: string,
  { uploadId, page = 1, clientBatchId }: InspectionRequest,
): Promise<Inspection> {
  await countAttempt("inspectionByAccount", userId);
  try {
    const { fileName, sorting, ...seen } = await withUploadedPhoto(
      userId,
      { uploadId },
      // Decoded first, since every customer's touch-ups wait for this thread.
      async (scan, { fileName }) => ({
        fileName,
        ...(await inThread("quick", "inspectScan", scan, { handsOver: scan.picture.data })),
      }),
      page - 1,
    );
    const relations = await findRelations(
      userId,
      { uploadId, page },
      fileName,
      sorting,
      clientBatchId,
    );
    return { ...seen, relations };
  } catch (error) {
    if (page === 1) await discardIfRefused(userId, { uploadId }, error);
    throw error;
  }
}

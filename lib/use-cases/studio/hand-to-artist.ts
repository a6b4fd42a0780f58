import { eq } from "drizzle-orm";
import { randomUUID } from "node:crypto";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { artistJobs, handOffs, type PhotoRow, photos } from "@/db/schema";
import { fileStem } from "@/lib/domain/photos/file-names";
import type { HandOff } from "@/lib/domain/schemas/studio";
import { detectFormat } from "@/lib/imaging/decode/detect-format";
import { getStorage, readStored } from "@/lib/providers/storage";
import { readUploadAsWebCopy } from "@/lib/use-cases/files/read-helping-picture";
import { artistPictureKey, hostedKey } from "@/lib/use-cases/files/storage-keys";
import { preparedForBatchIdOf } from "@/lib/use-cases/photos/client-photos";
import { carryOverToJob } from "@/lib/use-cases/photos/handed-over";
import { ownFileOf, withOpenedSource } from "@/lib/use-cases/photos/read-source";
import { queueJobsOf } from "../artist/queue-jobs";
import { cancelRemoval, removeUnlessSaved } from "../files/folder-removals";
import { photoFolder } from "../files/storage-keys";
import { findOwnPhoto } from "@/lib/use-cases/photos/find-photo";
import { storeOriginal } from "@/lib/use-cases/photos/store-original";
import { refuseIfOverUnpaidLimit } from "@/lib/use-cases/photos/unpaid-limits";
import { findLatestVersion } from "@/lib/use-cases/results/make/read-recipe";
import { findShownCalls } from "@/lib/use-cases/results/records/generated";
import { inCustomerTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { findAiResult } from "./find-finished-photo";

async function findArtistJob(db: Database, aiPhotoId: string): Promise<PhotoRow | undefined> {
  const [found] = await db
    .select({ job: photos })
    .from(handOffs)
    .innerJoin(photos, eq(photos.id, handOffs.artistJobId))
    .where(eq(handOffs.aiPhotoId, aiPhotoId));
  return found?.job;
}

/** The job gets files of its own, so that either photo can be deleted without the other. */
async function copySource(
  photo: PhotoRow,
  jobId: string,
): Promise<Pick<PhotoRow, "originalFileName" | "originalFormat">> {
  const { originalFileName: fileName } = photo;
  await removeUnlessSaved(photoFolder(jobId));
  return withOpenedSource(photo, async (image, source) => {
    const bytes = await ownFileOf(image, source);
    const format = await detectFormat(bytes);
    await storeOriginal(jobId, bytes, image);
    // A cropped or straightened photo is no longer in the upload's format.
    const originalFileName =
      format === photo.originalFormat ? fileName : `${fileStem(fileName)}.${format}`;
    return { originalFileName, originalFormat: format };
  });
}

/** Makes an artist's job from an AI result. Asked again, it gives the same job back. */
export async function handToArtist(
  caller: Caller,
  id: string,
  { note, spots, referenceUploadId: uploadId }: HandOff,
): Promise<PhotoRow> {
  const database = await getDb();
  const photo = await findAiResult(database, caller.id, id);
  const earlier = await findArtistJob(database, id);
  if (earlier) return earlier;
  await refuseIfOverUnpaidLimit(database, caller.id, "human");

  const jobId = randomUUID();
  const reference = uploadId && (await readUploadAsWebCopy(caller.id, { uploadId }));
  const copied = await copySource(photo, jobId);
  if (reference) await getStorage().put(artistPictureKey(jobId, "reference"), reference);
  const { rebuild } = await findShownCalls(await findLatestVersion(database, photo));
  if (rebuild)
    await getStorage().put(
      artistPictureKey(jobId, "guide"),
      await readStored(hostedKey(rebuild, "reply")),
    );
  return inCustomerTransaction(caller.id, async (tx) => {
    const { db } = tx;
    const current = await findAiResult(db, caller.id, id);
    const twin = await findArtistJob(db, id);
    if (twin) return twin;
    await refuseIfOverUnpaidLimit(db, caller.id, "human");

    await db.insert(photos).values({
      ...copied,
      id: jobId,
      userId: caller.id,
      width: photo.width,
      height: photo.height,
      scanDetails: photo.scanDetails,
      clientBatchId: preparedForBatchIdOf(current),
      mode: "human",
      restorationNote: note || null,
    });
    await db
      .insert(artistJobs)
      .values({ restorationId: jobId, spots, hasReference: Boolean(reference) });
    await db.insert(handOffs).values({ artistJobId: jobId, aiPhotoId: id });
    await carryOverToJob(db, id, jobId);
    await cancelRemoval(db, photoFolder(jobId));
    await queueJobsOf(tx, caller.id);
    return findOwnPhoto(db, caller.id, jobId);
  });
}

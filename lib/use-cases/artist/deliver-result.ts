import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { handOffs, proofs, photos } from "@/db/schema";
import { isShopError, ShopError } from "@/lib/domain/errors";
import type { FileSource } from "@/lib/domain/schemas/photos";
import type { Size } from "@/lib/domain/size";
import type { CropBox } from "@/lib/domain/studio/adjustments";
import { HUMAN_RESULT, type PhotoFormat } from "@/lib/domain/photos/uploads";
import { PHOTO_MOVES } from "@/lib/domain/photos/photo-moves";
import type { Scan } from "@/lib/imaging/decode/decode-photo";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { getStorage } from "@/lib/providers/storage";
import { noteDelivery } from "@/lib/use-cases/money/artist-earnings";
import { changeJob } from "@/lib/use-cases/photos/artist-jobs";
import { storePreview } from "@/lib/use-cases/results/make/store-previews";
import { watermark } from "@/lib/use-cases/results/make/watermark";
import { dropLapsedDebts } from "@/lib/use-cases/results/records/lapsed-debts";
import { reserveVersion, showVersion } from "@/lib/use-cases/results/records/result-versions";
import { recordAction } from "../record-action";
import { removeFilesIfDeleted } from "../files/folder-removals";
import { withOpenedPhoto } from "../files/open-photo";
import { resultKey } from "../files/storage-keys";
import { discardUpload, type UploadedFile, withFileSource } from "../files/uploads";
import { proofReadyMail } from "../mail/artist-messages";
import { mailUser } from "../mail/queue-mail";
import { photoNotFound } from "@/lib/use-cases/photos/find-photo";
import { inCustomerTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { movePhoto } from "@/lib/use-cases/photos/move-photos";
import { type Job, selectJobs } from "./find-job";
import { deliveredFile } from "./proofs";
import { tellArtistOfLoss } from "./tell-artist";

interface StoredResult extends Size {
  version: number;
  format: PhotoFormat;
}

/** Known only for a photo that the engine has seen, before it was handed over. */
async function findFacesBehind(jobId: string): Promise<CropBox[] | undefined> {
  const db = await getDb();
  const [source] = await db
    .select({ report: photos.report })
    .from(handOffs)
    .innerJoin(photos, eq(photos.id, handOffs.aiPhotoId))
    .where(eq(handOffs.artistJobId, jobId));
  return source?.report?.faces;
}

async function storeArtistFile(job: Job, file: UploadedFile): Promise<StoredResult> {
  if (file.bytes.length > HUMAN_RESULT.maxBytes)
    throw new ShopError("too_large", HUMAN_RESULT.tooLarge);
  const wrongType = new ShopError("file_refused", HUMAN_RESULT.wrongType);

  function checkFormat(format: PhotoFormat): void {
    if (!HUMAN_RESULT.formats.includes(format)) throw wrongType;
  }

  async function store({ picture: image, format }: Scan): Promise<StoredResult> {
    const made = await reserveVersion(job);
    if (!made) throw photoNotFound();
    const result = { id: job.id, version: made.version };
    const web = await makeWebCopy(image, SIDES.web);
    const watermarked = await watermark(web, job.id, "restored", await findFacesBehind(job.id));
    await storePreview({ ...result, options: ["human"] }, { web, watermarked });
    await getStorage().put(resultKey(result, "human", "upload"), file.bytes);
    return { version: result.version, format, width: image.width, height: image.height };
  }

  try {
    return await withOpenedPhoto(file, checkFormat, store);
  } catch (error) {
    const isUnknownType =
      isShopError(error) && isPhotoRefusal(error.cause) && error.cause.reason === "unsupported";
    throw isUnknownType ? wrongType : error;
  }
}

/**
 * Completes a human restoration, and tells the customer that the proof is ready. `findOpenJob`
 * says whether the caller may; it is asked again after the slow work on the file.
 */
export async function deliverResult(
  caller: Caller,
  source: FileSource,
  findOpenJob: (db: Database) => Promise<Job>,
): Promise<void> {
  const seen = await findOpenJob(await getDb());
  const { id, userId } = seen;
  const { version, format, ...size } = await withFileSource(caller.id, source, (file) =>
    storeArtistFile(seen, file),
  );
  await removeFilesIfDeleted(id);

  await inCustomerTransaction(userId, async (tx) => {
    const job = await findOpenJob(tx.db);
    await movePhoto(tx.db, PHOTO_MOVES.delivered, id);
    await showVersion(tx.db, { id, version }, { resultSizes: { human: size } });
    await dropLapsedDebts(tx, id);
    await changeJob(tx.db, id, { ...deliveredFile(job, format), artistId: caller.id });
    await tx.db.insert(proofs).values({ restorationId: id, version, format, artistId: caller.id });

    await noteDelivery(tx.db, caller.id, job);
    await mailUser(tx, userId, proofReadyMail(job));
    await tellArtistOfLoss(tx, job, caller, "delivered");
    await recordAction(tx.db, caller, "restoration.upload", id, `version ${version}`);
  });
  await discardUpload(caller.id, source);
}

/** An admin needs no claim. */
export function uploadHumanResult(admin: Caller, id: string, source: FileSource): Promise<void> {
  return deliverResult(admin, source, async (db) => {
    if ((await db.$count(photos, eq(photos.id, id))) === 0) throw photoNotFound();
    const [job] = await selectJobs(db).where(eq(photos.id, id));
    if (!job) throw new ShopError("conflict", "Only a human restoration takes an uploaded result.");
    if (job.status === "completed")
      throw new ShopError("conflict", "This restoration is already completed.");
    return job;
  });
}

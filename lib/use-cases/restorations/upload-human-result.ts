import { and, eq } from "drizzle-orm";
import { restorations } from "@/db/schema";
import { isShopError, ShopError } from "@/lib/domain/errors";
import type { FileSource } from "@/lib/domain/schemas/photos";
import { HUMAN_RESULT } from "@/lib/domain/uploads";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { getStorage } from "@/lib/providers/storage";
import { withOpenedPhoto } from "../files/open-photo";
import { resultKey, type ResultVersion } from "../files/storage-keys";
import { discardUpload, readFileSource, type UploadedFile } from "../files/uploads";
import { proofReadyMail } from "../mail/account-messages";
import { mailUser } from "../mail/queue-mail";
import { inCustomerTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { findVisibleRestoration } from "./find-restoration";
import { removeFilesIfDeleted } from "./run-restoration";
import { storeResult } from "./store-pictures";

type StoredResult = Partial<typeof restorations.$inferInsert>;

async function storeArtistFile(result: ResultVersion, file: UploadedFile): Promise<StoredResult> {
  if (file.bytes.length > HUMAN_RESULT.maxBytes)
    throw new ShopError("too_large", HUMAN_RESULT.tooLarge);
  const wrongType = new ShopError("file_refused", HUMAN_RESULT.wrongType);
  try {
    return await withOpenedPhoto(
      file,
      (format) => {
        if (!HUMAN_RESULT.formats.includes(format)) throw wrongType;
      },
      async (image, format) => {
        await storeResult(result, "human", {
          jpg: await encodePhoto(image, "jpg"),
          png: await encodePhoto(image, "png"),
        });
        await getStorage().put(resultKey(result, "human", "upload"), file.bytes);
        const resultSizes = { human: { width: image.width, height: image.height } };
        return {
          version: result.version,
          resultSizes,
          humanRestoredFileName: file.fileName,
          humanRestoredFormat: format,
        };
      },
    );
  } catch (error) {
    const isUnknownType =
      isShopError(error) && isPhotoRefusal(error.cause) && error.cause.reason === "unsupported";
    throw isUnknownType ? wrongType : error;
  }
}

/** Completes a human restoration, and tells the customer that the proof is ready. */
export async function uploadHumanResult(
  caller: Caller,
  id: string,
  source: FileSource,
): Promise<void> {
  const row = await findVisibleRestoration(caller, id);
  if (row.mode !== "human")
    throw new ShopError("conflict", "Only a human restoration takes an uploaded result.");
  if (row.status === "completed")
    throw new ShopError("conflict", "This restoration is already completed.");

  const stored = await storeArtistFile(
    { id, version: row.version + 1 },
    await readFileSource(caller.id, source),
  );
  await removeFilesIfDeleted(id);
  await inCustomerTransaction(row.userId, async (tx) => {
    const [completed] = await tx.db
      .update(restorations)
      .set({ ...stored, status: "completed", progress: 100, error: null })
      .where(and(eq(restorations.id, id), eq(restorations.version, row.version)))
      .returning();
    if (!completed)
      throw new ShopError("conflict", "This restoration changed meanwhile. Please reload it.");
    await mailUser(tx, row.userId, proofReadyMail(completed));
  });
  await discardUpload(caller.id, source);
}

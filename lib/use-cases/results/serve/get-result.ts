import { getDb } from "@/db/client";
import type { ResultQuery } from "@/lib/domain/schemas/photos";
import { type ServedFile, serveStored } from "@/lib/use-cases/files/served-file";
import { resultKey } from "@/lib/use-cases/files/storage-keys";
import { findJobOf } from "@/lib/use-cases/photos/artist-jobs";
import { photoNotReady } from "@/lib/use-cases/photos/find-photo";
import { findPicturedPhoto } from "@/lib/use-cases/photos/relatives-prints";
import { whenApplied, withLatestPreview } from "@/lib/use-cases/results/make/find-touch-up";
import type { Caller } from "@/lib/use-cases/users/logins";
import { checkOption, needsWatermark, resultFileOf } from "./result-files";
import { webCopyOf } from "./web-copies";

export async function getResult(
  caller: Caller,
  id: string,
  query: ResultQuery,
): Promise<ServedFile> {
  const photo = await findPicturedPhoto(caller, id, query);
  const option = checkOption(photo, query.option);
  if (photo.version === 0) throw photoNotReady();

  const isWatermarked = needsWatermark(photo, query.watermark);
  if (query.format === "original" && query.size === "full" && !isWatermarked) {
    const job = await findJobOf(await getDb(), id);
    if (job?.deliveredFileName)
      return serveStored(
        resultKey(photo, option, "upload"),
        job.deliveredFileName,
        `image/${job.deliveredFormat}`,
      );
  }
  const isSettled = query.download || query.size === "full";
  const shown = isSettled ? await whenApplied(photo) : photo;
  if (query.size !== "web") return resultFileOf(shown, option, { ...query, size: query.size });
  const isWhole = query.whole && !isSettled;
  return webCopyOf(isSettled ? shown : await withLatestPreview(photo), option, {
    isWatermarked,
    isWhole,
  });
}

import type { Inspection } from "@/lib/domain/replies/photos";
import { findPhotos } from "@/lib/imaging/prepare/find-photos";
import { makeWebCopy } from "@/lib/imaging/previews/web-copy";
import { countAttempt } from "../rate-limit";
import { withOpenedPhoto } from "./open-photo";
import { checkSize, discardIfRefused, withFileSource } from "./uploads";

const EDITING_SIDE = 1600;

/** Gives a picture to edit on and suggests cuts. The upload stays as it is, ready to become photos. */
export async function inspectUpload(userId: string, uploadId: string): Promise<Inspection> {
  await countAttempt("inspectionByAccount", userId);
  try {
    return await withFileSource(userId, { uploadId }, (file) =>
      withOpenedPhoto(
        file,
        (format) => checkSize(file, format),
        async (image) => {
          const jpeg = await makeWebCopy(image, EDITING_SIDE);
          const picture = `data:image/jpeg;base64,${jpeg.toString("base64")}`;
          return {
            width: image.width,
            height: image.height,
            picture,
            ...(await findPhotos(image)),
          };
        },
      ),
    );
  } catch (error) {
    await discardIfRefused(userId, { uploadId }, error);
    throw error;
  }
}

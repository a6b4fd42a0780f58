import type { FileSource } from "@/lib/domain/schemas/photos";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { withUploadedPhoto } from "./open-photo";
import { discardUpload } from "./uploads";

/** A picture that only helps with a restoration, as a web copy without metadata. */
export async function readUploadAsWebCopy(userId: string, source: FileSource): Promise<Uint8Array> {
  const copy = await withUploadedPhoto(userId, source, ({ picture }) =>
    makeWebCopy(picture, SIDES.web),
  );
  await discardUpload(userId, source);
  return copy;
}

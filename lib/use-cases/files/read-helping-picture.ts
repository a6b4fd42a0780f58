// A picture that only helps with a restoration is kept smaller, and without metadata.
import { CANVAS_SIDE } from "@/lib/domain/results/sizes";
import type { FileSource } from "@/lib/domain/schemas/photos";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { withUploadedPhoto } from "./open-photo";
import { discardUpload } from "./uploads";

async function readUploadAs(
  userId: string,
  source: FileSource,
  encode: (picture: Raster) => Promise<Uint8Array>,
): Promise<Uint8Array> {
  const copy = await withUploadedPhoto(userId, source, ({ picture }) => encode(picture));
  await discardUpload(userId, source);
  return copy;
}

export function readUploadAsWebCopy(userId: string, source: FileSource): Promise<Uint8Array> {
  return readUploadAs(userId, source, (picture) => makeWebCopy(picture, SIDES.web));
}

/** Lossless, since a generated picture is sold. */
export function readUploadAsCanvas(userId: string, source: FileSource): Promise<Uint8Array> {
  return readUploadAs(userId, source, async (picture) =>
    encodePhoto(await shrinkTo(picture, CANVAS_SIDE), "png"),
  );
}

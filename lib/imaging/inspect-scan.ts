import type { Inspection } from "@/lib/domain/replies/photos";
import { decodeScan } from "@/lib/imaging/decode/decode-photo";
import { proposeCuts } from "@/lib/imaging/engine/layout/propose-cuts";
import { makeWebCopy } from "@/lib/imaging/previews/web-copy";

const EDITING_SIDE = 1600;

export async function inspectScan({
  file,
  page,
}: {
  file: Uint8Array;
  page: number;
}): Promise<Inspection> {
  const { picture, pageCount, details } = await decodeScan(file, page);
  const [jpeg, proposal] = await Promise.all([
    makeWebCopy(picture, EDITING_SIDE),
    proposeCuts(picture),
  ]);
  return {
    ...proposal,
    width: picture.width,
    height: picture.height,
    picture: `data:image/jpeg;base64,${jpeg.toString("base64")}`,
    pageCount,
    dpi: details.dpi ?? null,
  };
}

import type { Inspection } from "@/lib/domain/replies/photos";
import type { Scan } from "@/lib/imaging/decode/decode-photo";
import { proposeCuts } from "@/lib/imaging/engine/layout/propose-cuts";
import { makeWebCopy } from "@/lib/imaging/previews/web-copy";

const EDITING_SIDE = 1600;

export async function inspectScan({ picture, pageCount, details }: Scan): Promise<Inspection> {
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

import type { Inspection } from "@/lib/domain/replies/photos";
import type { Scan } from "@/lib/imaging/decode/decode-photo";
import { proposeCuts } from "@/lib/imaging/engine/layout/propose-cuts";
import { makeWebCopy } from "@/lib/imaging/previews/web-copy";
import { type Sorting, sortScan } from "@/lib/imaging/sorting/sort-scan";

const EDITING_SIDE = 1600;

export async function inspectScan({
  picture,
  pageCount,
  sharesPage,
  details,
}: Scan): Promise<Omit<Inspection, "relations"> & { sorting: Sorting }> {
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
    sharesPage: sharesPage ?? false,
    dpi: details.dpi ?? null,
    sorting: await sortScan(picture, proposal),
  };
}

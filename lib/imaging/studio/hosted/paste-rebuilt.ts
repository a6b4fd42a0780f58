import { borrowTexture } from "@/lib/imaging/engine/fill/borrow-texture";
import { depthInside } from "@/lib/imaging/pixels/depth";
import { forEachMarked, MARKED, maskWhere } from "@/lib/imaging/pixels/masks";
import { readMask, readPicture } from "@/lib/imaging/pixels/own-files";
import { blankRaster, clamped, type Raster } from "@/lib/imaging/pixels/raster";

/** The width of the blend, as a share of the long side. It lies wholly inside the mask. */
const FEATHER = 0.003;

/** Takes the hosted picture where its area and the damage map overlap, in place. */
export async function pasteRebuilt(
  repaired: Raster,
  damageMap: Raster,
  rebuilt: { picture: Uint8Array; area: Uint8Array },
): Promise<void> {
  const picture = await readPicture(rebuilt.picture, repaired);
  const area = await readMask(rebuilt.area, repaired);
  const mask = maskWhere(area, (index) => (area.data[index] & damageMap.data[index]) === MARKED);
  const depth = depthInside(mask);
  const feather = Math.max(2, FEATHER * Math.max(area.width, area.height));
  const output = clamped(repaired);
  forEachMarked(mask, (index) => {
    const share = Math.min(1, depth[index] / feather);
    for (let at = index * 3; at < index * 3 + 3; at++)
      output[at] += share * (picture.data[at] - output[at]);
  });
  borrowTexture({ picture: repaired, kept: blankRaster(repaired, 1) }, mask);
}

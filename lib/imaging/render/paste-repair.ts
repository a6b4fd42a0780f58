import { borrowTexture } from "@/lib/imaging/engine/fill/borrow-texture";
import type { Layers } from "@/lib/imaging/engine/repair-damage";
import { forEachMarked, MARKED, maskAbove } from "@/lib/imaging/pixels/masks";
import { clamped, copyRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { resizedStrips } from "@/lib/imaging/pixels/strips";
import { releaseMemory } from "@/lib/imaging/release-memory";

/**
 * Up to format 2, parts of a generated picture went into option1, and such a photo keeps them. Their
 * area counts as repaired. Both layers change in place.
 */
export async function pasteRepair(
  { repaired, damageMap }: Layers,
  parts: { picture: Raster; area: Raster },
): Promise<void> {
  await releaseMemory();
  // Its soft edge lies wholly inside the area.
  const cover = await resize(copyRaster(parts.area), repaired, "linear");
  const mask = maskAbove(cover, 128);
  const output = clamped(repaired);
  for await (const { strip, top } of resizedStrips(parts.picture, repaired)) {
    const first = top * strip.width;
    const marks = mask.data.subarray(first, first + strip.width * strip.height);
    forEachMarked({ ...strip, data: marks }, (inStrip) => {
      const index = first + inStrip;
      const share = (cover.data[index] - 127) / 128;
      for (let at = index * 3; at < index * 3 + 3; at++)
        output[at] += share * (strip.data[at - first * 3] - output[at]);
      damageMap.data[index] = MARKED;
    });
  }
  // They bring texture of their own, and lack only the grain.
  cover.data.fill(MARKED >> 1);
  borrowTexture({ picture: repaired, kept: cover }, mask);
}

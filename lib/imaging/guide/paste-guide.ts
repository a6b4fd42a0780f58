import { borrowTexture } from "@/lib/imaging/engine/fill/borrow-texture";
import type { Layers } from "@/lib/imaging/engine/repair-damage";
import { forEachMarked, MARKED, maskAbove } from "@/lib/imaging/pixels/masks";
import { clamped, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { releaseMemory } from "@/lib/imaging/release-memory";

/** Takes a fitted guide within its area, which then counts as repaired. Both layers change in place. */
export async function pasteGuide(
  { repaired, damageMap }: Layers,
  guide: { picture: Raster; area: Raster },
): Promise<void> {
  const picture = await resize(guide.picture, repaired);
  // Its soft edge lies wholly inside the area.
  const cover = await resize(guide.area, repaired, "linear");
  const mask = maskAbove(cover, 128);
  const output = clamped(repaired);
  forEachMarked(mask, (index) => {
    const share = (cover.data[index] - 127) / 128;
    for (let at = index * 3; at < index * 3 + 3; at++)
      output[at] += share * (picture.data[at] - output[at]);
    damageMap.data[index] = MARKED;
  });
  // The guide brings texture of its own, and lacks only the grain.
  borrowTexture(
    { picture: repaired, kept: { ...mask, data: mask.data.map((level) => level >> 1) } },
    mask,
  );
}

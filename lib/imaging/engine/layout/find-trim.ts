import type { CropBox } from "@/lib/domain/studio/adjustments";
import type { Layers } from "@/lib/imaging/engine/repair-damage";
import { toneRange } from "@/lib/imaging/pixels/measure";
import { areaOf, lumaAt, type Raster, resize, shrinkTo } from "@/lib/imaging/pixels/raster";
import { type Spot, trimBorder } from "./trim-border";

const MEASURING_SIDE = 200;

/** Each raster covers the whole scan. */
export async function findTrim(
  { repaired, damageMap }: Layers,
  border: Raster,
  people: Raster,
): Promise<CropBox | null> {
  const view = await shrinkTo(repaired, MEASURING_SIDE);
  const { dark, light } = toneRange(view);
  const reduced = async (plane: Raster) => (await resize(plane, view, "linear")).data;
  // Where two of them meet, the earlier one counts.
  const planes: [Spot["part"], Uint8Array][] = [
    ["border", await reduced(border)],
    ["loss", await reduced(damageMap)],
    ["person", await reduced(people)],
  ];
  const spots = Array.from({ length: areaOf(view) }, (_, index): Spot => ({
    part: planes.find(([, chances]) => chances[index] > 127)?.[0] ?? "scenery",
    tone: lumaAt(view.data, 3 * index) / Math.max(1, light - dark),
  }));
  return trimBorder((x, y) => spots[y * view.width + x], view);
}

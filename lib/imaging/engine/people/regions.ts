import type { Size } from "@/lib/domain/size";
import { type Field, fieldOf, stretched } from "@/lib/imaging/pixels/fields";
import type { Raster } from "@/lib/imaging/pixels/raster";

/** The channels of the layout model's `regions`, which has two pixels to a patch of DINOv2's. */
const REGIONS = ["people", "plain", "border"] as const;

/** The chance, from 0 to 1, that each pixel of a picture of that size shows the region. */
export function regionChances(
  region: (typeof REGIONS)[number],
  regions: Raster,
  size: Size,
): Field {
  const channel = REGIONS.indexOf(region);
  return stretched(
    fieldOf(regions, (at) => regions.data[3 * at + channel] / 255),
    size,
  );
}

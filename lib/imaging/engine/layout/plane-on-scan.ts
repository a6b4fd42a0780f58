import type { Size } from "@/lib/domain/size";
import type { PrintPlace } from "./isolate-print";
import { forEachMarked } from "@/lib/imaging/pixels/masks";
import { blankRaster, copyRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { writeCore } from "@/lib/imaging/pixels/tiles";

/** Moves a plane of the prints alone to where they lie on the scan. Around them it is `outside`. */
export async function planeOnScan(
  plane: Raster,
  scan: Size,
  place?: PrintPlace,
  outside = 0,
): Promise<Raster> {
  if (!place) return resize(plane, scan, "linear");
  const { box } = place;
  const inBox = copyRaster(await resize(plane, box, "linear"));
  forEachMarked(place.outside, (index) => (inBox.data[index] = outside));
  const whole = blankRaster(scan, 1);
  whole.data.fill(outside);
  writeCore(whole, inBox, { core: box, window: box });
  return whole;
}

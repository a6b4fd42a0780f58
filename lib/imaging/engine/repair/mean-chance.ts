import type { Size } from "@/lib/domain/size";
import { areaOf, blankRaster, type Raster } from "../pixels/raster";
import { resample } from "../pixels/resample";

/** The mean, at `size`, of chances that were judged on views of any size. */
export async function meanChance(chances: Raster[], size: Size): Promise<Raster> {
  const sums = new Uint16Array(areaOf(size));
  for (const chance of chances) {
    const { data } = await resample(chance, size);
    for (let index = 0; index < data.length; index++) sums[index] += data[index];
  }
  const mean = blankRaster(size, 1);
  for (let index = 0; index < sums.length; index++) mean.data[index] = sums[index] / chances.length;
  return mean;
}

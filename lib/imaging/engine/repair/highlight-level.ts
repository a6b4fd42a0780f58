import sharp from "sharp";
import { quantile } from "../pixels/measure";
import { type Raster, resize, lumaAt } from "../pixels/raster";

const THUMBNAIL = { width: 128, height: 128 };

/**
 * How bright the picture's own highlights are, from 0 to 1; bare paper is often brighter.
 * The median hides cracks. Training measures the same in training/heirloom/photos.py.
 */
export async function highlightLevel(image: Raster): Promise<number> {
  const { data } = await resize(image, THUMBNAIL, "linear");
  const calm = await sharp(data, { raw: { ...THUMBNAIL, channels: 3 } })
    .median(5)
    .raw()
    .toBuffer();
  const brightness = Uint8Array.from({ length: calm.length / 3 }, (_, at) => lumaAt(calm, at * 3));
  return quantile(brightness.sort(), 0.99) / 255;
}

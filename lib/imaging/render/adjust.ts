import { type Adjustments, isAdjusted, toningOf } from "@/lib/domain/studio/adjustments";
import { framed } from "@/lib/imaging/encode-photo";
import { readPicture } from "@/lib/imaging/pixels/own-files";
import { copyRaster, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { encodeForWeb } from "@/lib/imaging/previews/web-copy";

/** How far each channel's gamma goes, in stops, at full brightness, at full warmth and in sepia. */
const BRIGHTER = [0.8, 0.8, 0.8];
const WARMER = [0.22, 0.03, -0.28];
const SEPIA = [0.26, 0.02, -0.36];

/** A copy, or the picture itself if its tone stays. The curves keep black and white, so nothing clips. */
export function retoned(picture: Raster, adjustments: Adjustments): Raster {
  if (!isAdjusted(toningOf(adjustments))) return picture;
  const { brightness, warmth, tone } = adjustments;
  const [red, green, blue] = [0, 1, 2].map((channel) => {
    const stops =
      (BRIGHTER[channel] * brightness + WARMER[channel] * warmth) / 100 +
      (tone === "sepia" ? SEPIA[channel] : 0);
    return Uint8ClampedArray.from(
      { length: 256 },
      (_, level) => 255 * (level / 255) ** (2 ** -stops),
    );
  });
  const { data } = copyRaster(picture);
  for (let at = 0; at < data.length; at += 3) {
    if (tone !== "own") data[at] = data[at + 1] = data[at + 2] = lumaAt(data, at);
    data[at] = red[data[at]];
    data[at + 1] = green[data[at + 1]];
    data[at + 2] = blue[data[at + 2]];
  }
  return { ...picture, data };
}

/** For a web copy of ours. */
export async function adjustedCopy(
  jpeg: Uint8Array,
  adjustments: Adjustments,
): Promise<Uint8Array> {
  if (!isAdjusted(adjustments)) return jpeg;
  return encodeForWeb(framed(retoned(await readPicture(jpeg), adjustments), adjustments));
}

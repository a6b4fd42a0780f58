import {
  type Adjustments,
  cropInPixels,
  isAdjusted,
  toningOf,
} from "@/lib/domain/studio/adjustments";
import { readPicture } from "@/lib/imaging/pixels/own-files";
import { fromSharp, lumaAt, type Raster, toSharp } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";

/** How far each channel's gamma goes, in stops, at full brightness, at full warmth and in sepia. */
const BRIGHTER = [0.8, 0.8, 0.8];
const WARMER = [0.22, 0.03, -0.28];
const SEPIA = [0.26, 0.02, -0.36];

/** Curves that keep black and white, so that nothing clips. */
function retone({ data }: Raster, { brightness, warmth, tone }: Adjustments): void {
  const [red, green, blue] = [0, 1, 2].map((channel) => {
    const stops =
      (BRIGHTER[channel] * brightness + WARMER[channel] * warmth) / 100 +
      (tone === "sepia" ? SEPIA[channel] : 0);
    return Uint8ClampedArray.from(
      { length: 256 },
      (_, level) => 255 * (level / 255) ** (2 ** -stops),
    );
  });
  for (let at = 0; at < data.length; at += 3) {
    if (tone !== "own") data.fill(lumaAt(data, at), at, at + 3);
    data[at] = red[data[at]];
    data[at + 1] = green[data[at + 1]];
    data[at + 2] = blue[data[at + 2]];
  }
}

/** A copy, or the picture itself when nothing is adjusted. A crop and a turn copy pixels exactly. */
export async function adjusted(picture: Raster, adjustments: Adjustments): Promise<Raster> {
  if (!isAdjusted(adjustments)) return picture;
  const cropped = readBox(picture, cropInPixels(adjustments.crop, picture));
  if (isAdjusted(toningOf(adjustments))) retone(cropped, adjustments);
  return adjustments.turns ? fromSharp(toSharp(cropped).rotate(90 * adjustments.turns)) : cropped;
}

/** The same for a web copy of ours. */
export async function adjustedCopy(
  jpeg: Uint8Array,
  adjustments: Adjustments,
): Promise<Uint8Array> {
  if (!isAdjusted(adjustments)) return jpeg;
  return makeWebCopy(await adjusted(await readPicture(jpeg), adjustments), SIDES.web);
}

import sharp from "sharp";
import { clamp } from "@/lib/domain/numbers";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { pointsOf } from "../harness/studio";

/** Of the picture's width. */
const DRIFT = 0.008;

/** As a generative editor answers: drifting from place to place, relit, recoloured, reframed and at its own size. */
export function asGenerated({ data, width, height }: Raster) {
  const drifted = Buffer.alloc(data.length);
  pointsOf({ width, height }).forEach(([x, y], index) => {
    const column = clamp(Math.round(x + DRIFT * width * Math.sin((5 * y) / height)), 0, width - 1);
    const row = clamp(Math.round(y + DRIFT * width * Math.cos((4 * x) / width)), 0, height - 1);
    const light = 0.68 + (0.14 * x) / width;
    for (const [channel, tint] of [0, 15, 45].entries())
      drifted[index * 3 + channel] = light * data[(row * width + column) * 3 + channel] + tint;
  });
  const share = (length: number, part: number) => Math.round(length * part);
  return sharp(drifted, { raw: { width, height, channels: 3 } })
    .extract({
      left: share(width, 0.04),
      top: share(height, 0.01),
      width: share(width, 0.95),
      height: share(height, 0.96),
    })
    .resize(share(width, 1.6), share(height, 1.6), { fit: "fill" })
    .png()
    .toBuffer();
}

import { readPicture } from "@/lib/imaging/pixels/own-files";
import { clamped, luma601, type Raster } from "@/lib/imaging/pixels/raster";
import { resizedStrips } from "@/lib/imaging/pixels/strips";

/** How far a channel can go towards `offset` from `luma` before it leaves 0 to 255. */
function room(luma: number, offset: number): number {
  if (offset === 0) return 1;
  return (offset > 0 ? 255 - luma : -luma) / offset;
}

/** A colour that does not fit is weakened, since clipping it would change the luminance. */
function colourStrip(picture: Raster, source: Uint8Array, strength: number): void {
  const output = clamped(picture);
  for (let at = 0; at < output.length; at += 3) {
    const luma = luma601(picture.data, at);
    const theirLuma = luma601(source, at);
    const red = source[at] - theirLuma;
    const green = source[at + 1] - theirLuma;
    const blue = source[at + 2] - theirLuma;
    const share = Math.min(strength, room(luma, red), room(luma, green), room(luma, blue));
    output[at] = luma + share * red;
    output[at + 1] = luma + share * green;
    output[at + 2] = luma + share * blue;
  }
}

/** Lays the colour of `colours`, a file of ours at any size, over the picture's own luminance, in place. */
export async function takeColour(
  picture: Raster,
  colours: Uint8Array,
  strength = 1,
): Promise<void> {
  for await (const { strip, top } of resizedStrips(await readPicture(colours), picture)) {
    const start = top * picture.width * 3;
    colourStrip(
      { ...strip, data: picture.data.subarray(start, start + strip.data.length) },
      strip.data,
      strength,
    );
  }
}

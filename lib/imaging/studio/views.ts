import sharp from "sharp";
import type { Size } from "@/lib/domain/size";
import type { CloseUpBox } from "@/lib/domain/studio/close-ups";
import { fitWithin } from "@/lib/imaging/pixels/raster";
import { openOwnFile } from "../pixels/own-files";
import { fromSharp, type Raster, toSharp } from "../pixels/raster";

/** A colour that old prints do not have. */
const REPAIR_COLOUR = "#ff1493";
/** Shrinking leaves a hairline faint, so faint marks are strengthened. */
const HAIRLINE_GAIN = 3;

/** A PNG that is clear except where the damage map is marked. */
export async function drawRepairs(
  damageMap: Uint8Array,
  photo: Size,
  side: number,
): Promise<Buffer> {
  const size = fitWithin(photo, side);
  const marks = openOwnFile(damageMap, size).toColourspace("b-w").linear(HAIRLINE_GAIN, 0);
  return sharp({ create: { ...size, channels: 3, background: REPAIR_COLOUR } })
    .joinChannel(await marks.raw().toBuffer(), { raw: { ...size, channels: 1 } })
    .png()
    .toBuffer();
}

/** Cuts a close-up, given in the pixels of `photo`, out of a picture that may be an enlargement of it. */
export async function cutCloseUp(
  source: Raster | Uint8Array,
  box: CloseUpBox,
  photo: Size,
): Promise<Raster> {
  const pixels = ArrayBuffer.isView(source) ? openOwnFile(source) : toSharp(source);
  const { width, height } = await pixels.metadata();
  const across = (length: number): number => Math.floor((length * width) / photo.width);
  const down = (length: number): number => Math.floor((length * height) / photo.height);
  const region = {
    left: across(box.left),
    top: down(box.top),
    width: across(box.side),
    height: down(box.side),
  };
  return fromSharp(pixels.extract(region).toColourspace("srgb"));
}

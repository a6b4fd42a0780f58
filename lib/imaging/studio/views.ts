import sharp from "sharp";
import type { Point, Stroke } from "@/lib/domain/studio/edits";
import { paintStrokes } from "@/lib/domain/studio/paint-strokes";
import { fitWithin, type Size } from "@/lib/domain/size";
import { cropBetween, type CropBox, cropInPixels } from "@/lib/domain/studio/adjustments";
import type { CloseUpBox } from "@/lib/domain/studio/close-ups";
import { sizeOfOwnFile } from "@/lib/imaging/pixels/own-files";
import { encodeForWeb } from "@/lib/imaging/previews/web-copy";
import { openOwnFile } from "../pixels/own-files";
import { fromSharp, type Raster, toSharp } from "../pixels/raster";

/** A colour that old prints do not have. */
const REPAIR_COLOUR = "#ff1493";
/** Shrinking leaves a hairline faint, so faint marks are strengthened. */
const HAIRLINE_GAIN = 3;
/** Takes in the hair and the chin. */
const FACE_MARGIN = 0.3;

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

/** Where a close-up, given in the pixels of `photo`, lies on a picture of another size. */
export function regionOf(box: CloseUpBox, photo: Size, { width, height }: Size): CropBox {
  const across = (length: number): number => Math.floor((length * width) / photo.width);
  const down = (length: number): number => Math.floor((length * height) / photo.height);
  return {
    left: across(box.left),
    top: down(box.top),
    width: Math.max(1, across(box.side)),
    height: Math.max(1, down(box.side)),
  };
}

/** Paints strokes onto a plane of `size` that shows a close-up's `box`, or else the whole photo. */
export function paintView(
  strokes: Stroke[],
  { photo, box }: { photo: Size; box?: CloseUpBox },
  size: Size,
): Uint8Array {
  if (!box) return paintStrokes(strokes, photo, size);
  const inBox = ([x, y]: Point): Point => [x - box.left, y - box.top];
  const moved = strokes.map((stroke) => ({ ...stroke, points: stroke.points.map(inBox) }));
  return paintStrokes(moved, { width: box.side, height: box.side }, size);
}

export async function cutCloseUp(
  source: Raster | Uint8Array,
  box: CloseUpBox,
  photo: Size,
): Promise<Raster> {
  const pixels = ArrayBuffer.isView(source) ? openOwnFile(source) : toSharp(source);
  const region = regionOf(box, photo, await pixels.metadata());
  return fromSharp(pixels.extract(region).toColourspace("srgb"));
}

/** `face` is in shares of the picture's sides, and so is the answer. */
export function aroundFace(face: CropBox): CropBox {
  const [across, down] = [FACE_MARGIN * face.width, FACE_MARGIN * face.height];
  return cropBetween(
    [face.left - across, face.top - down],
    [face.left + face.width + across, face.top + face.height + down],
    0,
  );
}

export async function cutFace(webCopy: Uint8Array, face: CropBox, side: number): Promise<Buffer> {
  const region = cropInPixels(aroundFace(face), await sizeOfOwnFile(webCopy));
  return encodeForWeb(openOwnFile(webCopy).extract(region).resize(side, side));
}

/** A ring around each spot, given in shares of the picture's sides. */
export async function drawSpots(webCopy: Uint8Array, spots: Point[]): Promise<Buffer> {
  const { width, height } = await sizeOfOwnFile(webCopy);
  const radius = Math.max(width, height) / 25;
  const rings = spots.map(
    ([x, y]) => `<circle cx="${x * width}" cy="${y * height}" r="${radius}"/>`,
  );
  const overlay = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"
    fill="none" stroke="${REPAIR_COLOUR}" stroke-width="${radius / 10}">${rings.join("")}</svg>`;
  return encodeForWeb(openOwnFile(webCopy).composite([{ input: Buffer.from(overlay) }]));
}

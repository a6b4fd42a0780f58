import { setImmediate as letOthersRun } from "node:timers/promises";
import sharp from "sharp";
import type { Size } from "@/lib/domain/size";
import { fitWithin } from "@/lib/imaging/pixels/raster";
import type { Raster } from "../pixels/raster";
import { backgroundGrain, contrastWithBackground, findMargin } from "./background";
import { boxBlur, colourPlanes, type Plane, roughness } from "./planes";
import type { Factor } from "./statistics";

/** Every length in pixels in this folder's search is meant at this size. */
const WORKING_SIDE = 900;

/** A small copy of the upload, with what is known about its background. */
export interface Scene extends Size {
  sharpColours: Plane[];
  /** Slightly blurred. */
  colours: Plane[];
  grain: Factor;
  /** Contrast with the background by colour, keeping narrow gaps open. */
  fineContrast: Plane;
  /** The same over a wider area and with texture, which sees through a coarse background. */
  coarseContrast: Plane;
}

export async function workingCopy({ data, width, height }: Raster): Promise<Raster> {
  const size = fitWithin({ width, height }, WORKING_SIDE);
  const scaled = await sharp(data, { raw: { width, height, channels: 3 } })
    .resize({ ...size, fit: "fill", kernel: "mitchell" })
    .raw()
    .toBuffer();
  return { data: scaled, ...size };
}

export async function studyScene(image: Raster): Promise<Scene> {
  const raw = colourPlanes(image);
  const colours = raw.map((plane) => boxBlur(plane, 1));
  await letOthersRun();
  const margin = findMargin(colours);
  await letOthersRun();
  const fineContrast = contrastWithBackground(colours, margin);
  await letOthersRun();
  const coarse = [...raw.map((plane) => boxBlur(plane, 3)), roughness(raw[1])];
  await letOthersRun();
  const coarseContrast = contrastWithBackground(coarse, margin);
  const { width, height } = image;
  return {
    width,
    height,
    sharpColours: raw,
    colours,
    grain: backgroundGrain(colours, margin),
    fineContrast,
    coarseContrast,
  };
}

/** From 0 to 1. */
export function backgroundLikeness(contrast: number): number {
  return 1 / (1 + (contrast / 4.5) ** 4);
}

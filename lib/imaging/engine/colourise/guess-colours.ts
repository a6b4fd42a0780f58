import { clamp } from "@/lib/domain/numbers";
import type { Size } from "@/lib/domain/size";
import type { Look } from "@/lib/imaging/engine/look-at";
import { colourist } from "@/lib/imaging/engine/models";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";

const PIXELS_PER_PATCH = 8;
/** Stored values are whole numbers of these steps. */
export const STEPS = { chroma: 1, kinship: 1 / 24 };

/** The colourist's answer, small enough to store. Both planes are signed bytes in base64, place by place. */
export interface Palette extends Size {
  /** Lab's a and b. */
  chroma: string;
  /** Two places have one colour with the chance exp(-distance²). */
  kinship: string;
}

function packed(values: Float32Array, step: number): string {
  return Buffer.from(
    new Int8Array(values.map((value) => clamp(Math.round(value / step), -127, 127))).buffer,
  ).toString("base64");
}

export function unpacked(text: string, step: number): Float32Array {
  return new Float32Array(new Int8Array(Buffer.from(text, "base64"))).map((value) => value * step);
}

/** `mended` is the picture that `look` described, after its repair. Undefined without DINOv2. */
export async function guessColours(
  mended: Raster,
  { grid, description }: Look,
): Promise<Palette | undefined> {
  if (!description) return undefined;
  const view = await resample(mended, {
    width: grid.width * PIXELS_PER_PATCH,
    height: grid.height * PIXELS_PER_PATCH,
  });
  const { chroma, kinship } = await colourist.run({ pixels: view, description });
  return {
    height: chroma.dims[0],
    width: chroma.dims[1],
    chroma: packed(chroma.data, STEPS.chroma),
    kinship: packed(kinship.data, STEPS.kinship),
  };
}

import sharp from "sharp";
import { clamp } from "@/lib/domain/numbers";
import { DEEP_WHITE } from "@/lib/imaging/pixels/light";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { withPngProfile } from "./colour-profiles";
import { INPUT_OPTIONS, readHeader, readWithSharp, refuse } from "./read-with-sharp";
import type { TiffPart } from "./tiff-tags";

/**
 * Reads samples that run from 0 to 1 as their 16-bit twin is read, and gives null for any other
 * file. libvips would take them for linear light, or show them black if they are grey or have a profile.
 */
export async function readIfFloat(
  file: Buffer,
  { part, ignoreAlpha }: { part: TiffPart; ignoreAlpha: boolean },
): Promise<Raster | null> {
  const { depth, space, icc } = await readHeader(file, part);
  if (depth !== "float" || (space !== "scrgb" && space !== "b-w")) return null;

  const { data, info } = await sharp(file, {
    ...INPUT_OPTIONS,
    ...part,
    autoOrient: true,
    ignoreIcc: true,
  })
    .pipelineColourspace(space)
    .toColourspace(space)
    .raw({ depth: "float" })
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  const shares = new Float32Array(data.buffer, data.byteOffset, data.length / 4);
  const samples = new Uint16Array(shares.length);
  for (let at = 0; at < shares.length; at++)
    samples[at] = Math.round(DEEP_WHITE * clamp(shares[at], 0, 1));

  const { width, height, channels } = info;
  // sharp takes an input profile only from a file.
  const twin = await sharp(samples, { raw: { width, height, channels } })
    .toColourspace(space === "b-w" ? "grey16" : "rgb16")
    .png({ compressionLevel: 0 })
    .toBuffer();
  return readWithSharp(icc ? withPngProfile(twin, icc) : twin, { ignoreAlpha });
}

import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { AiOption, ResultOption } from "@/lib/domain/photos/photos";
import type { Size } from "@/lib/domain/size";
import {
  type Adjustments,
  adjustmentsFor,
  framedSize,
  NO_ADJUSTMENTS,
} from "@/lib/domain/studio/adjustments";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import type { Pictures } from "@/lib/imaging/engine/develop";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { releaseMemory } from "@/lib/imaging/release-memory";
import { adjusted } from "./adjust";

/** `web` is the JPEG that pages show. It and `unadjusted`, for close-ups, are without the adjustments. */
export type OutputFormat = "jpg" | "png" | "web" | "unadjusted";

type EncodedOption<F extends OutputFormat> = Size & { files: Record<F, Uint8Array> };
export type EncodedOptions<F extends OutputFormat> = Record<AiOption, EncodedOption<F>> & {
  colour?: EncodedOption<F>;
};

/** sharp works in Node's pool of four threads, which every request needs for its token and files. */
const takeTurn = pLimit(Math.min(3, availableParallelism()));

async function encodeFile(
  image: Raster,
  format: OutputFormat,
  adjustments: Adjustments,
): Promise<Buffer> {
  if (format === "web") return makeWebCopy(image, SIDES.web);
  if (format === "unadjusted") return encodePhoto(image, "jpg");
  const file = await encodePhoto(await adjusted(image, adjustments), format);
  // Adding the profile leaves a spare copy behind, and a PNG's is large.
  if (format === "png") await releaseMemory();
  return file;
}

export async function encodeOptions<F extends OutputFormat>(
  { repaired, restored, enhanced, coloured }: Pictures,
  formats: readonly F[],
  adjustments = NO_ADJUSTMENTS,
): Promise<EncodedOptions<F>> {
  async function encode(option: ResultOption, image: Raster): Promise<EncodedOption<F>> {
    const files = await Promise.all(
      formats.map(async (format) => [
        format,
        await takeTurn(encodeFile, image, format, adjustmentsFor(option, adjustments)),
      ]),
    );
    return { ...framedSize(image, adjustments), files: Object.fromEntries(files) };
  }
  await releaseMemory();
  // The largest goes first so that the encoders finish together.
  const largest = encode("option3", enhanced);
  const [option3, option2, option1, colour] = await Promise.all([
    largest,
    // A photo that is too large to enlarge has one picture for both.
    restored === enhanced ? largest : encode("option2", restored),
    encode("option1", repaired),
    coloured && encode("colour", coloured),
  ]);
  return { option1, option2, option3, ...(colour && { colour }) };
}

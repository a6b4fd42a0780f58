import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { AiOption } from "@/lib/domain/restorations";
import type { Size } from "@/lib/domain/size";
import { encodePhoto } from "@/lib/imaging/encode-photo";
import type { Pictures } from "@/lib/imaging/engine/develop";
import { makeWebCopy, SIDES } from "@/lib/imaging/previews/web-copy";
import { releaseMemory } from "@/lib/imaging/release-memory";
import type { Raster } from "@/lib/imaging/pixels/raster";

/** `web` is the JPEG that pages show. */
export type OutputFormat = "jpg" | "png" | "web";

type EncodedOption<F extends OutputFormat> = Size & { files: Record<F, Uint8Array> };
export type EncodedOptions<F extends OutputFormat> = Record<AiOption, EncodedOption<F>>;

/** sharp works in Node's pool of four threads, which every request needs for its token and files. */
const takeTurn = pLimit(Math.min(3, availableParallelism()));

async function encodeFile(image: Raster, format: OutputFormat): Promise<Buffer> {
  if (format === "web") return makeWebCopy(image, SIDES.web);
  const file = await encodePhoto(image, format);
  // Adding the profile leaves a spare copy behind, and a PNG's is large.
  if (format === "png") await releaseMemory();
  return file;
}

async function encodeOption<F extends OutputFormat>(
  image: Raster,
  formats: readonly F[],
): Promise<EncodedOption<F>> {
  const files = await Promise.all(
    formats.map(async (format) => [format, await takeTurn(encodeFile, image, format)]),
  );
  return { width: image.width, height: image.height, files: Object.fromEntries(files) };
}

export async function encodeOptions<F extends OutputFormat>(
  { repaired, restored, enhanced }: Pictures,
  formats: readonly F[],
): Promise<EncodedOptions<F>> {
  await releaseMemory();
  // The largest goes first so that the encoders finish together.
  const largest = encodeOption(enhanced, formats);
  const [option3, option2, option1] = await Promise.all([
    largest,
    // A photo that is too large to enlarge has one picture for both.
    restored === enhanced ? largest : encodeOption(restored, formats),
    encodeOption(repaired, formats),
  ]);
  return { option1, option2, option3 };
}

import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { encodePhoto } from "./encode-photo";
import { releaseMemory } from "./release-memory";
import type { Raster } from "./pixels/raster";
import type { EncodedOption, OutputFormat, RestoredPhoto } from "./worker/messages";

/** sharp works in Node's pool of four threads, which every request needs for its token and files. */
const takeTurn = pLimit(Math.min(3, availableParallelism()));

async function encodeFile(image: Raster, format: OutputFormat): Promise<Buffer> {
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

/** The files that are sold. */
export async function encodeOptions<F extends OutputFormat>(
  { repaired, restored, enhanced }: Record<"repaired" | "restored" | "enhanced", Raster>,
  formats: readonly F[],
): Promise<RestoredPhoto<F>["options"]> {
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

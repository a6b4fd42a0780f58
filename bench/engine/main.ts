// npm run bench -- [clean photos or folders] [--megapixels 12,80] [--runs 3] [--only quality|speed]
import { readFile } from "node:fs/promises";
import { availableParallelism, cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { isPhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { fetchPretrained } from "@/scripts/restore/fetch-pretrained";
import { listPhotos, resolveFromUser } from "@/scripts/restore/list-photos";
import { measureQuality } from "./quality";
import { measureSpeed } from "./speed";

const SAMPLE_PHOTO = "public/example/original.jpg";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    megapixels: { type: "string", default: "12" },
    runs: { type: "string", default: "3" },
    only: { type: "string" },
  },
});
const files = positionals.length
  ? await listPhotos(positionals.map(resolveFromUser))
  : [SAMPLE_PHOTO];

async function* readablePhotos(): AsyncGenerator<Raster, undefined> {
  for (const file of files) {
    try {
      yield await decodePhoto(await readFile(file));
    } catch (error) {
      if (!isPhotoRefusal(error)) throw error;
      console.error(`Skipped ${file}: ${error.message}`);
    }
  }
}

const { value: firstPhoto } = await readablePhotos().next();
if (!firstPhoto) {
  console.error("Found no photos to measure.");
  process.exit(1);
}

await fetchPretrained();
console.log(
  `${availableParallelism()} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`,
);
if (values.only !== "quality") {
  for (const megapixels of values.megapixels.split(",").map(Number)) {
    console.log(`\nSpeed at ${megapixels} megapixels. The floor decodes and writes three JPEGs.`);
    console.table(await measureSpeed(firstPhoto, megapixels, Number(values.runs)));
  }
}
if (values.only !== "speed") {
  console.log(
    `\nQuality on ${files.length} photos. Classical: median filter, blur, auto levels, Lanczos.`,
  );
  console.table(await measureQuality(readablePhotos()));
}

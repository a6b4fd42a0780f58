// Times one method on one file. It runs as its own process so that the peak memory is its own.
import { readFile } from "node:fs/promises";
import { monitorEventLoopDelay } from "node:perf_hooks";
import sharp from "sharp";
import { enlargedSize } from "@/lib/domain/results/sizes";
import { type Raster, resize } from "@/lib/imaging/pixels/raster";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import { medianRepair } from "./classical";
import { asSharp, pixelsOf } from "./degrade";

export interface Timing {
  seconds: number;
  peakMegabytes: number;
  longestStallMs: number;
}

async function encodeAll(images: Raster[]): Promise<void> {
  for (const image of images) {
    await asSharp(image).jpeg({ quality: 95, chromaSubsampling: "4:4:4" }).toBuffer();
  }
}

const METHODS: Record<string, (file: Buffer) => Promise<unknown>> = {
  async floor(file) {
    const image = await pixelsOf(sharp(file));
    await encodeAll([image, image, image]);
  },
  async classical(file) {
    const repaired = await medianRepair(await pixelsOf(sharp(file)));
    const restored = await pixelsOf(asSharp(repaired).normalise());
    await encodeAll([repaired, restored, await resize(restored, enlargedSize(restored))]);
  },
  engine: (file) => restorePhoto(file, { formats: ["jpg"] }),
  colour: (file) => restorePhoto(file, { formats: ["jpg"], addsColour: true }),
  guided: async (file) =>
    restorePhoto(file, { formats: ["jpg"], guide: await readFile(`${path}.guide`) }),
};

const [method, path, runs] = process.argv.slice(2);
const file = await readFile(path);
const stalls = monitorEventLoopDelay();
stalls.enable();

const durations = [];
for (let run = 0; run < Number(runs); run++) {
  const started = performance.now();
  await METHODS[method](file);
  durations.push((performance.now() - started) / 1000);
}

const timing: Timing = {
  seconds: durations.sort((a, b) => a - b)[Math.floor(durations.length / 2)],
  peakMegabytes: Math.round(process.resourceUsage().maxRSS / 1024),
  longestStallMs: Math.round(stalls.max / 1e6),
};
console.log(JSON.stringify(timing));

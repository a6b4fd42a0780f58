import { planColour } from "@/lib/imaging/engine/colour/plan-colour";
import { findScreen } from "@/lib/imaging/engine/descreen/find-screen";
import { removeScreen } from "@/lib/imaging/engine/descreen/remove-screen";
import { enhanceDetail } from "@/lib/imaging/engine/detail/enhance-detail";
import { type Raster, resize, shrinkTo } from "@/lib/imaging/pixels/raster";
import { repairDamage } from "@/lib/imaging/engine/repair-damage";
import { developed } from "./restore-image";
import { withCaptions } from "./captions";
import { autoLevels, lanczosDouble, medianRepair } from "./classical";
import { withCrossedDetails } from "./crossed-details";
import { asSharp, pixelsOf, softHalfSize, withDamage, withFading } from "./degrade";
import { asSepia, withLosses, withPattern, withStains, withVeils } from "./heavy-damage";
import {
  blotchiness,
  changedPercent,
  colourDifference,
  inkKeptPercent,
  psnr,
  removedPercent,
} from "./metrics";

const LONG_SIDE = 768;

interface Method {
  repair: (image: Raster) => Promise<Raster>;
  unfade: (image: Raster) => Promise<Raster>;
  descreen: (image: Raster) => Promise<Raster>;
  enlarge: (image: Raster) => Promise<Raster>;
}

const twice = ({ width, height }: Raster) => ({ width: 2 * width, height: 2 * height });

const METHODS: Record<string, Method> = {
  engine: {
    repair: async (image) => (await repairDamage(image)).repaired,
    unfade: async (image) => developed(image, { screen: [], ...(await planColour(image)) }),
    descreen: async (image) => removeScreen(image, findScreen(image)),
    enlarge: async (image) => (await enhanceDetail(image, { size: twice(image) })).enlarged!(),
  },
  classical: {
    repair: medianRepair,
    unfade: async (image) => autoLevels(image),
    descreen: (image) => pixelsOf(asSharp(image).blur(1.5)),
    enlarge: async (image) => lanczosDouble(image),
  },
};

async function handwritingKept({ repair }: Method, blank: Raster, seed: number) {
  const written = await withCaptions(blank, seed);
  const damaged = await withDamage(written, seed);
  return inkKeptPercent({ blank, written, damaged, result: await repair(damaged) });
}

async function crossedDetailKept({ repair }: Method, photo: Raster, seed: number) {
  const { blank, damaged } = await withCrossedDetails(photo, seed);
  return inkKeptPercent({ blank, written: photo, damaged, result: await repair(damaged) });
}

async function score(method: Method, truth: Raster, seed: number) {
  const damaged = await withDamage(truth, seed);
  const repaired = await method.repair(damaged);
  const removed = async (worn: Raster) => removedPercent(worn, await method.repair(worn), truth);
  const patterned = withPattern(truth, seed);
  return {
    "cracks and dust removed, %": removedPercent(damaged, repaired, truth),
    "gain on cracked photos, dB": psnr(repaired, truth) - psnr(damaged, truth),
    "losses removed, %": await removed(await withLosses(truth, seed)),
    "scuffs and mould removed, %": await removed(await withVeils(truth, seed)),
    "gain on paper texture and halftone, dB":
      psnr(await method.descreen(patterned), truth) - psnr(patterned, truth),
    "stained, blotchiness": blotchiness(
      await method.unfade(await withStains(asSepia(truth), seed)),
    ),
    "clean pixels changed, %": changedPercent(truth, await method.repair(truth)),
    "handwriting kept, %": await handwritingKept(method, truth, seed),
    "crossed detail kept, %": await crossedDetailKept(method, truth, seed),
    "faded, colour difference": colourDifference(
      await method.unfade(withFading(truth, seed)),
      truth,
    ),
    "healthy, colour difference": colourDifference(await method.unfade(truth), truth),
    "2x enlargement, dB": psnr(await method.enlarge(await softHalfSize(truth, seed)), truth),
  };
}

async function atBenchSize(photo: Raster): Promise<Raster> {
  const { width, height } = await shrinkTo(photo, LONG_SIDE);
  return resize(photo, { width: width + (width % 2), height: height + (height % 2) });
}

/** Mean figures over clean photos: a row for each figure and a column for each method. */
export async function measureQuality(photos: AsyncIterable<Raster>) {
  const table: Record<string, Record<string, number>> = {};
  let count = 0;
  for await (const photo of photos) {
    const truth = await atBenchSize(photo);
    count++;
    for (const [name, method] of Object.entries(METHODS)) {
      for (const [figure, value] of Object.entries(await score(method, truth, count))) {
        const row = (table[figure] ??= {});
        row[name] = (row[name] ?? 0) + value;
      }
    }
  }
  for (const row of Object.values(table)) {
    for (const name of Object.keys(row)) row[name] = Number((row[name] / count).toFixed(3));
  }
  return table;
}

import { areaOf, lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import type { Stains } from "./find-stains";
import { type Tint, tintAt } from "./tint";

/** In levels: how widely a tone listens to its neighbours, and how far a stain strays in tint. */
const TONE_REACH = 14;
const STRAY = 4;
const ROUNDS = 3;
const VISIBLE_STAIN = 8;
/** By distance. A long tail, so that tones which the small view lacks take after the nearest that it has. */
const NEARNESS = Array.from({ length: 256 }, (_, apart) => 1 / (1 + (apart / TONE_REACH) ** 6));

/** The tint that a monochrome print has at each of the 256 levels of brightness. */
export type Toning = Tint[];

function beyond(toning: Toning, view: Raster, index: number): number {
  const [tint, usual] = [tintAt(view, index), toning[lumaAt(view.data, index * 3)]];
  return Math.hypot(tint.red - usual.red, tint.blue - usual.blue);
}

function meanByTone(view: Raster, weightOf: (index: number) => number): Toning {
  const sums = Array.from({ length: 256 }, () => ({ red: 0, blue: 0, weight: 0 }));
  for (let index = 0; index < areaOf(view); index++) {
    const [sum, tint] = [sums[lumaAt(view.data, index * 3)], tintAt(view, index)];
    const weight = weightOf(index);
    sum.red += weight * tint.red;
    sum.blue += weight * tint.blue;
    sum.weight += weight;
  }
  return sums.map((_, level) => {
    let [red, blue, weight] = [0, 0, 1e-12];
    sums.forEach((sum, other) => {
      const nearness = NEARNESS[Math.abs(level - other)];
      red += nearness * sum.red;
      blue += nearness * sum.blue;
      weight += nearness * sum.weight;
    });
    return { red: red / weight, blue: blue / weight };
  });
}

/** Hand tinting has little say in it, and each round heeds less what the last could not explain. */
export function findToning({ view, ownColour }: Stains): Toning {
  const plainness = (index: number) => 1.05 - ownColour.data[index] / 255;
  let toning = meanByTone(view, plainness);
  for (let round = 1; round < ROUNDS; round++) {
    const last = toning;
    toning = meanByTone(
      view,
      (index) => plainness(index) / (1 + (beyond(last, view, index) / STRAY) ** 2),
    );
  }
  return toning;
}

/** The share of the picture on which a stain can be seen. */
export function stainedShare({ view, ownColour }: Stains, toning: Toning): number {
  const isStain = (chance: number, index: number) =>
    chance < 128 && beyond(toning, view, index) > VISIBLE_STAIN;
  return ownColour.data.filter(isStain).length / areaOf(view);
}

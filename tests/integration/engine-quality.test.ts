// The sample photo is in no training set, and this damage is not the training simulator's.
import sharp from "sharp";
import { beforeAll, describe, expect, it } from "vitest";
import { planColour } from "@/lib/imaging/engine/colour/plan-colour";
import { enhanceDetail } from "@/lib/imaging/engine/detail/enhance-detail";
import { grow, maskAbove, maskOf } from "@/lib/imaging/engine/pixels/masks";
import { grainLevel } from "@/lib/imaging/engine/pixels/measure";
import { blankRaster, resize } from "@/lib/imaging/engine/pixels/raster";
import { readBox } from "@/lib/imaging/engine/pixels/tiles";
import { damageChance } from "@/lib/imaging/engine/repair/damage-chance";
import { fillDamage } from "@/lib/imaging/engine/repair/fill-damage";
import { outlineChance } from "@/lib/imaging/engine/repair/outline-chance";
import { repairDamage } from "@/lib/imaging/engine/repair/repair-damage";
import { restoreImage } from "@/lib/imaging/engine/restore-image";
import type { RgbImage } from "@/lib/imaging/rgb-image";
import { withCaptions } from "@/scripts/bench/captions";
import { lanczosDouble } from "@/scripts/bench/classical";
import { withCrossedDetails } from "@/scripts/bench/crossed-details";
import {
  drawnOn,
  pixelsOf,
  softHalfSize,
  withDamage,
  withFading,
  withGrain,
} from "@/scripts/bench/degrade";
import {
  changedPercent,
  colourDifference,
  inkKeptPercent,
  psnr,
  removedPercent,
  widestGap,
} from "@/scripts/bench/metrics";

const EYES = { left: 190, top: 90, width: 70, height: 24 };

let truth: RgbImage;
let damaged: RgbImage;

beforeAll(async () => {
  truth = await pixelsOf(sharp("public/example/original.jpg"));
  damaged = await withDamage(truth, 3);
});

const largestGap = (first: RgbImage, second: RgbImage) =>
  first.data.reduce((gap, level, at) => Math.max(gap, Math.abs(level - second.data[at])), 0);

describe("repair", () => {
  it("removes most seeded damage", async () => {
    const { repaired } = await repairDamage(damaged);
    expect(removedPercent(damaged, repaired, truth)).toBeGreaterThan(80);
    expect(psnr(repaired, truth) - psnr(damaged, truth)).toBeGreaterThan(5);
  });

  it("does as well on a scan three times as fine", async () => {
    const size = { width: 1536, height: 1536 };
    const [fine, fineTruth] = [await resize(damaged, size), await resize(truth, size)];
    const { repaired } = await repairDamage(fine);
    expect(removedPercent(fine, repaired, fineTruth)).toBeGreaterThan(75);
  });

  it("spares a clean photo, its eyes and its white border", async () => {
    const frame = '<rect width="512" height="512" fill="none" stroke="white" stroke-width="28"/>';
    const framed = await drawnOn(truth, frame);
    const { repaired, unmended } = await repairDamage(framed);
    expect(changedPercent(framed, repaired)).toBeLessThan(0.1);
    for (const box of [EYES, { left: 0, top: 0, width: 512, height: 14 }]) {
      expect(largestGap(readBox(repaired, box), readBox(framed, box))).toBe(0);
    }
    expect(unmended).toEqual({ largeLoss: false, damageAcrossFace: false });
  });

  it("keeps handwriting on a cracked print", async () => {
    const written = await withCaptions(truth, 2);
    const torn = await withDamage(written, 2);
    const { repaired } = await repairDamage(torn);
    expect(
      inkKeptPercent({ blank: truth, written, damaged: torn, result: repaired }),
    ).toBeGreaterThan(95);
    expect(removedPercent(torn, repaired, written)).toBeGreaterThan(80);
  });

  it("keeps the pale details that cracks run through", async () => {
    const { blank, damaged: torn } = await withCrossedDetails(truth, 2);
    const { repaired } = await repairDamage(torn);
    // Without the outliner, a quarter of them goes with the cracks.
    const kept = inkKeptPercent({ blank, written: truth, damaged: torn, result: repaired });
    expect(kept).toBeGreaterThan(82);
    expect(removedPercent(torn, repaired, truth)).toBeGreaterThan(90);
  });

  it("keeps more of the strokes under a mask when told that ink is near", async () => {
    const written = await withCaptions(truth, 2);
    const zigzag = " l50 -30 l35 30".repeat(6);
    const crack = `M0 78${zigzag} M0 372${zigzag} M0 475${zigzag}`;
    const torn = await drawnOn(
      written,
      `<path d="${crack}" fill="none" stroke="white" stroke-width="2"/>`,
    );
    const everywhere = Array.from({ length: truth.width * truth.height }, (_, index) => index);
    const cracked = everywhere.filter((index) => widestGap(written, torn, index) > 0);
    const mask = grow(maskOf(truth, [cracked]), 2);
    const inkLost = (result: RgbImage) =>
      100 - inkKeptPercent({ blank: truth, written, damaged: torn, result });

    const plain = await fillDamage(torn, mask);
    const careful = await fillDamage(torn, mask, {
      nearInk: maskOf({ width: 1, height: 1 }, [[0]]),
    });
    expect(inkLost(careful)).toBeLessThan(0.7 * inkLost(plain));
    expect(removedPercent(torn, careful, written)).toBeGreaterThan(85);
  });

  it("gives fills the grain of their surroundings", async () => {
    const wall = blankRaster({ width: 300, height: 300 }, 3);
    wall.data.fill(90);
    const grainy = withGrain(wall, 6, 1);
    const { repaired, damageMap } = await repairDamage(await withDamage(grainy, 1));
    const filled = [...damageMap.data.keys()].filter((index) => damageMap.data[index]);
    const energy = filled.reduce((sum, index) => sum + (repaired.data[index * 3] - 90) ** 2, 0);
    expect(Math.sqrt(energy / filled.length)).toBeGreaterThan(3.5);
    expect(Math.sqrt(energy / filled.length)).toBeLessThan(9);
  });

  it("owns up to a tear across a face", async () => {
    const path = "M120 40l30 22 14 4 22 25 20 9 13 17 25 8 16 21 30 12 24 27 30 9";
    const torn = await drawnOn(
      truth,
      `<path d="${path}" fill="none" stroke="#fffdf5" stroke-width="5"/>`,
    );
    expect((await repairDamage(torn)).unmended.damageAcrossFace).toBe(true);
  });
});

describe("colour", () => {
  it("undoes most of a fade", async () => {
    const faded = withFading(truth, 1);
    const { restored, report } = await restoreImage(faded);
    expect(report.colour.condition).toBe("faded");
    expect(colourDifference(restored, truth)).toBeLessThan(colourDifference(faded, truth) / 2);
  });

  it("leaves a healthy photo nearly as it is", async () => {
    const { restored, report } = await restoreImage(truth);
    expect(report.colour).toEqual({ condition: "healthy", cast: null });
    expect(colourDifference(restored, truth)).toBeLessThan(3);
  });

  it("keeps a grey photo exactly grey in every option", async () => {
    const { data, ...size } = await resize(damaged, { width: 256, height: 256 });
    const grey = { ...size, data: data.map((_, at) => 50 + 0.6 * data[at - (at % 3) + 1]) };
    const { repaired, restored, enhanced, report } = await restoreImage(grey);
    expect(report.contrast.after).toBeGreaterThan(report.contrast.before * 1.2);
    for (const { data } of [repaired, restored, enhanced]) {
      expect(data.every((level, at) => level === data[at - (at % 3)])).toBe(true);
    }
  });

  it("eases the yellowing of a sepia print that lies on a white ground", async () => {
    const sepia = truth.data.map((_, at) => [1, 0.88, 0.5][at % 3] * truth.data[at - (at % 3) + 1]);
    const ground = '<rect width="110" height="512" fill="#ccc"/>';
    const { colour } = await planColour(await drawnOn({ ...truth, data: sepia }, ground));
    expect(colour).toEqual({ condition: "monochrome", cast: "yellow" });
  });

  it("keeps a sepia photo on yellowed paper warm throughout", async () => {
    const tones = [(level: number) => 70 + 0.62 * level, (level: number) => 50 + 0.62 * level];
    tones.push((level) => 30 + 0.5 * level);
    const data = truth.data.map((_, at) => tones[at % 3](truth.data[at - (at % 3) + 1]));
    const { restored, report } = await restoreImage({ ...truth, data });
    expect(report.colour.condition).toBe("monochrome");
    const isWarm = (level: number, at: number) => at % 3 === 0 || level <= restored.data[at - 1];
    expect(restored.data.every(isWarm)).toBe(true);
  });
});

describe("detail", () => {
  it("enlarges soft, grainy input at least 1 dB better than Lanczos, and leaves some grain", async () => {
    const half = await softHalfSize(truth, 1);
    const { restored, enhanced } = await enhanceDetail(half);
    expect(psnr(enhanced, truth) - psnr(lanczosDouble(half), truth)).toBeGreaterThan(1);
    expect(grainLevel(restored) / grainLevel(half)).toBeGreaterThan(0.2);
    expect(grainLevel(restored) / grainLevel(half)).toBeLessThan(0.8);
  });
});

describe("tiles leave no seams", () => {
  it("in the enhancer", async () => {
    const tiled = await enhanceDetail(truth);
    const whole = await enhanceDetail(truth, { tiling: { side: 512, margin: 0, stride: 4 } });
    expect(largestGap(tiled.enhanced, whole.enhanced)).toBeLessThanOrEqual(2);
  });

  it("in the filler", async () => {
    const { damageMap } = await repairDamage(damaged);
    const tiled = await fillDamage(damaged, damageMap);
    const whole = await fillDamage(damaged, damageMap, {
      tiling: { side: 512, margin: 0, stride: 32 },
    });
    expect(largestGap(tiled, whole)).toBeLessThanOrEqual(4);
  });

  it("in the detector", async () => {
    const wide = await resize(damaged, { width: 1024, height: 512 });
    const whole = await damageChance("detector", wide, 0.9, { side: 1024, margin: 0, stride: 16 });
    expect(largestGap(await damageChance("detector", wide, 0.9), whole)).toBeLessThanOrEqual(12);
  });

  it("in the outliner", async () => {
    const wide = await resize(damaged, { width: 1024, height: 512 });
    const detected = await damageChance("detector", wide, 0.9);
    const marks = maskAbove(detected, 128);
    const oneTile = { side: 1024, margin: 512, stride: 32 };
    const tiled = await outlineChance(wide, marks, { detected });
    const whole = await outlineChance(wide, marks, { detected }, oneTile);
    const withinMarks = (chance: RgbImage) => ({
      ...chance,
      data: chance.data.map((level, at) => (marks.data[at] ? level : 0)),
    });
    expect(largestGap(withinMarks(tiled), withinMarks(whole))).toBeLessThanOrEqual(12);
  });
});

// The pictures are in no training set, and their faults are not the training simulator's.
import { beforeAll, describe, expect, it } from "vitest";
import type { Stroke } from "@/lib/domain/studio/edits";
import { planColour } from "@/lib/imaging/engine/colour/plan-colour";
import { meanTint } from "@/lib/imaging/engine/colour/tint";
import { correctionOf } from "@/lib/imaging/engine/colour/treatment";
import { findScreen } from "@/lib/imaging/engine/descreen/find-screen";
import { removeScreen } from "@/lib/imaging/engine/descreen/remove-screen";
import { enhanceDetail } from "@/lib/imaging/engine/detail/enhance-detail";
import { grainLevel } from "@/lib/imaging/pixels/measure";
import { blur, copyRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { resample } from "@/lib/imaging/pixels/resample";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { developed, restoreImage } from "@/bench/engine/restore-image";
import { lanczosDouble } from "@/bench/engine/classical";
import { drawnOn, softHalfSize, withDamage, withFading } from "@/bench/engine/degrade";
import { asSepia, withPattern, withStains } from "@/bench/engine/heavy-damage";
import { blotchiness, colourDifference, psnr } from "@/bench/engine/metrics";
import { makeScene } from "../fixtures/photos";
import { inGrey, largestGap, PICTURES, readPicture } from "../fixtures/pictures";
import { pixelsInBox } from "../fixtures/planes";
import { requireDinov2 } from "../harness/dinov2";

let truth: Raster;
/** Colour is judged on a small view, and the search for damage before it is quicker on this. */
let snapshot: Raster;

requireDinov2();
beforeAll(async () => {
  truth = await readPicture("astronaut");
  snapshot = await resize(truth, { width: 256, height: 256 });
});

async function corrected(print: Raster) {
  const { treatment, colour } = await planColour(print);
  const picture = copyRaster(print);
  correctionOf(treatment)(picture);
  return { picture, colour };
}

/** A monochrome print, each of whose channels runs between two levels. */
function printedIn(photo: Raster, darks: number[], lights: number[]): Raster {
  const data = inGrey(photo).data.map(
    (level, at) => darks[at % 3] + ((lights[at % 3] - darks[at % 3]) * level) / 255,
  );
  return { ...photo, data };
}

describe("colour", () => {
  it("undoes most of a fade", async () => {
    const faded = withFading(snapshot, 1);
    const { restored, report } = await restoreImage(faded);
    expect(report.colour.condition).toBe("faded");
    expect(colourDifference(restored, snapshot)).toBeLessThan(
      colourDifference(faded, snapshot) / 2,
    );
  });

  it("leaves a healthy photo nearly as it is", async () => {
    const { restored, report } = await restoreImage(snapshot);
    expect(report.colour).toEqual({
      condition: "healthy",
      cast: null,
      hadStains: false,
      wasNegative: false,
    });
    expect(colourDifference(restored, snapshot)).toBeLessThan(3);
  });

  it("keeps a grey photo exactly grey in every option", async () => {
    const { data, ...size } = await resize(await withDamage(truth, 3), { width: 256, height: 256 });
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
    expect(colour).toMatchObject({ condition: "monochrome", cast: "yellow" });
  });

  it.each([
    ["blue", [0.75, 0.9, 1]],
    ["purple", [0.95, 0.78, 1]],
  ])("takes %s light out of a monochrome print", async (cast, gains) => {
    const data = snapshot.data.map((_, at) => gains[at % 3] * snapshot.data[at - (at % 3) + 1]);
    const { restored, report } = await restoreImage({ ...snapshot, data });
    expect(report.colour).toMatchObject({ condition: "monochrome", cast });
    expect(meanTint(restored).blue).toBeLessThan(1);
  });

  it.each([
    ["red", [1, 0.6, 0.42]],
    ["magenta", [1, 0.62, 0.88]],
    ["blue", [0.55, 0.78, 1]],
  ])("undoes most of a strong %s cast on a colour print", async (_, gains) => {
    const data = snapshot.data.map((level, at) => gains[at % 3] * (40 + 0.8 * level));
    const shifted = { ...snapshot, data };
    const { restored } = await restoreImage(shifted);
    expect(colourDifference(restored, snapshot)).toBeLessThan(
      colourDifference(shifted, snapshot) / 2,
    );
  });

  it.each([
    ["green", [40, 48, 20], [200, 210, 150]],
    ["pink", [70, 35, 45], [245, 200, 200]],
    ["yellow", [60, 48, 10], [235, 215, 120]],
  ])("gives a print that has turned %s a true sepia or none", async (_, darks, lights) => {
    const { picture } = await corrected(printedIn(await readPicture("cameraman"), darks, lights));
    const { red, blue } = meanTint(picture);
    expect(Math.hypot(red, blue)).toBeLessThan(20);
    expect(red).toBeGreaterThanOrEqual(0);
    expect(Math.abs(blue + 1.7 * red)).toBeLessThan(1.5);
  });

  it.each(PICTURES)("keeps a cyanotype of the %s blue", async (name) => {
    const print = printedIn(await readPicture(name), [5, 40, 100], [215, 228, 235]);
    const { picture, colour } = await corrected(print);
    expect(colour).toMatchObject({ condition: "monochrome", cast: null });
    expect(meanTint(picture).blue).toBeGreaterThan(0.9 * meanTint(print).blue);
    const blues = picture.data.filter((_, at) => at % 3 === 2).sort();
    expect(blues[Math.floor(blues.length / 20)]).toBeGreaterThan(50);
  });

  it("does not take a night sky for a cyanotype, or its blue for a cast", async () => {
    const clouds = await blur(await readPicture("cat"), 14);
    const sky = printedIn(clouds, [10, 45, 135], [130, 105, 140]);
    const { picture, colour } = await corrected(sky);
    expect(colour.condition).toBe("healthy");
    expect(largestGap(picture, sky)).toBe(0);
  });

  it.each(["cat", "coffee"] as const)("does not take the brown %s for sepia", async (name) => {
    const { colour } = await planColour(await readPicture(name));
    expect(colour.condition).not.toBe("monochrome");
  });

  it("keeps a sepia photo on yellowed paper warm throughout", async () => {
    const tones = [(level: number) => 70 + 0.62 * level, (level: number) => 50 + 0.62 * level];
    tones.push((level) => 30 + 0.5 * level);
    const data = snapshot.data.map((_, at) => tones[at % 3](snapshot.data[at - (at % 3) + 1]));
    const { restored, report } = await restoreImage({ ...snapshot, data });
    expect(report.colour.condition).toBe("monochrome");
    const isWarm = (level: number, at: number) => at % 3 === 0 || level <= restored.data[at - 1];
    expect(restored.data.every(isWarm)).toBe(true);
  });
});

describe("stains", () => {
  it.each(PICTURES)("come out of a sepia print of the %s", async (name) => {
    const stained = await withStains(asSepia(await readPicture(name)), 1);
    const plan = await planColour(stained);
    expect(plan.colour).toMatchObject({ condition: "monochrome", hadStains: true });
    const restored = await developed(stained, { ...plan, screen: [] });
    expect(blotchiness(stained)).toBeGreaterThan(10);
    expect(blotchiness(restored)).toBeLessThan(6);
  });

  it("are eased on a colour print", async () => {
    const picture = await readPicture("admiral");
    const stained = await withStains(picture, 1);
    const plan = await planColour(stained);
    expect(plan.colour.hadStains).toBe(true);
    const errorWith = (treatment: typeof plan.treatment) => {
      const result = copyRaster(stained);
      correctionOf(treatment)(result);
      return colourDifference(result, picture);
    };
    const withThem = errorWith({ ...plan.treatment, blotches: undefined });
    expect(errorWith(plan.treatment)).toBeLessThan(withThem);
  });

  it("leave no blue where a brush has already taken them out", async () => {
    const picture = await readPicture("admiral");
    const { treatment } = await planColour(await withStains(picture, 1));
    const plan = { treatment: { blotches: treatment.blotches }, screen: [] };
    const all: Stroke = { brush: "mend", radius: picture.height, points: [[128, 128]] };
    const [sound, untouched, mended] = [
      await developed(picture, { ...plan, treatment: {} }),
      await developed(picture, plan),
      await developed(picture, plan, { strokes: [all] }),
    ];
    expect(largestGap(untouched, sound)).toBeGreaterThan(20);
    expect(largestGap(mended, sound)).toBe(0);
  });

  it("stay eased under a small Mend that lies within one, and not under Keep", async () => {
    const stained = await withStains(await readPicture("admiral"), 1);
    const plan = { ...(await planColour(stained)), screen: [] };
    const dab: Stroke = { brush: "mend", radius: 4, points: [[213, 111]] };
    const keep: Stroke = { ...dab, brush: "keep", radius: 16 };
    const [left, eased, mended, kept, keptAndMended] = [
      await developed(stained, { ...plan, treatment: { ...plan.treatment, blotches: undefined } }),
      await developed(stained, plan),
      await developed(stained, plan, { strokes: [dab] }),
      await developed(stained, plan, { strokes: [keep] }),
      await developed(stained, plan, { strokes: [keep, dab] }),
    ].map((picture) => readBox(picture, { left: 211, top: 109, width: 4, height: 4 }));
    expect(largestGap(left, eased)).toBeGreaterThan(30);
    expect(largestGap(mended, eased)).toBeLessThan(10);
    expect(largestGap(kept, left)).toBeLessThan(10);
    expect(largestGap(keptAndMended, left)).toBeLessThan(10);
  });

  it.each(["admiral", ...PICTURES] as const)("are not seen on a sound %s", async (name) => {
    expect((await planColour(await readPicture(name))).colour.hadStains).toBe(false);
  });

  it("are told from a hand-tinted face", async () => {
    const tinted = asSepia(truth);
    const face = { left: 180, top: 75, width: 90, height: 100 };
    for (const index of pixelsInBox(truth, face)) {
      const [x, y] = [index % truth.width, Math.floor(index / truth.width)];
      if (Math.hypot((x - 225) / 45, (y - 125) / 50) > 1) continue;
      tinted.data.set(truth.data.subarray(index * 3, index * 3 + 3), index * 3);
    }
    const { picture: kept } = await corrected(tinted);
    const rosiness = (picture: Raster) =>
      meanTint(readBox(picture, { left: 200, top: 110, width: 50, height: 40 })).red -
      meanTint(picture).red;
    expect(rosiness(kept)).toBeGreaterThan(0.75 * rosiness(tinted));
  });
});

describe("paper texture and halftone", () => {
  it.each(PICTURES.map((name, seed) => [name, seed] as const))(
    "come out of the %s",
    async (name, seed) => {
      const picture = await readPicture(name);
      const patterned = withPattern(picture, 2 * seed + 1);
      const smooth = removeScreen(patterned, findScreen(patterned));
      expect(psnr(smooth, picture) - psnr(patterned, picture)).toBeGreaterThan(9);
      expect(findScreen(picture)).toEqual([]);
    },
  );

  it("stay in option1 and leave option2, which says so", async () => {
    const patterned = withPattern(truth, 2);
    const { repaired, restored, report } = await restoreImage(patterned);
    expect(report.removedPattern).toBe(true);
    expect(findScreen(repaired).length).toBeGreaterThan(2);
    expect(findScreen(restored)).toEqual([]);
  });

  it("are not seen in a facade that fills the middle of a snapshot", async () => {
    const windows = `<pattern id="windows" width="11" height="11" patternUnits="userSpaceOnUse">
      <rect width="11" height="11" fill="#ccc"/><rect width="6" height="6" fill="#333"/></pattern>
      <rect x="20" y="50" width="230" height="75" fill="url(#windows)"/>`;
    expect(
      findScreen(await drawnOn(makeScene({ width: 270, height: 185, seed: 1 }), windows)),
    ).toEqual([]);
  });
});

describe("detail", () => {
  it("leaves no seams between its tiles", async () => {
    const asked = { size: { width: 1024, height: 1024 }, textureKept: 0.5 };
    const tiled = await enhanceDetail(truth, asked);
    const whole = await enhanceDetail(truth, {
      ...asked,
      tiling: { side: 512, margin: 0, stride: 4 },
    });
    expect(largestGap(await tiled.enlarged!(), await whole.enlarged!())).toBeLessThanOrEqual(2);
  });

  it("enlarges a small photo four times, closer to the truth than bicubic", async () => {
    const small = await resize(truth, { width: 128, height: 128 });
    const enhanced = await (await enhanceDetail(small)).enlarged!();
    expect(enhanced).toMatchObject({ width: 512, height: 512 });
    expect(psnr(enhanced, truth)).toBeGreaterThan(psnr(await resample(small, truth), truth));
  });

  it("enlarges soft, grainy input at least 1 dB better than Lanczos, and leaves some grain", async () => {
    const half = await softHalfSize(truth, 1);
    const { restored, enlarged } = await enhanceDetail(half, { size: truth });
    const enhanced = await enlarged!();
    expect(psnr(enhanced, truth) - psnr(lanczosDouble(half), truth)).toBeGreaterThan(1);
    expect(grainLevel(restored) / grainLevel(half)).toBeGreaterThan(0.2);
    expect(grainLevel(restored) / grainLevel(half)).toBeLessThan(0.8);
  });

  it("gives back the fine texture that it is asked to keep, at both sizes", async () => {
    const half = await softHalfSize(truth, 1);
    const cleaned = await enhanceDetail(half, { size: truth });
    const kept = await enhanceDetail(half, { size: truth, textureKept: 1 });
    expect(grainLevel(kept.restored) / grainLevel(half)).toBeCloseTo(1, 1);
    expect(grainLevel(await kept.enlarged!())).toBeGreaterThan(
      1.3 * grainLevel(await cleaned.enlarged!()),
    );
  });
});

// The pictures are in no training set, and this damage is not the training simulator's.
import { beforeAll, describe, expect, it } from "vitest";
import { sum } from "@/lib/domain/numbers";
import { fillDamage } from "@/lib/imaging/engine/fill/fill-damage";
import { grow, maskWhere } from "@/lib/imaging/pixels/masks";
import {
  blankRaster,
  copyRaster,
  type Raster,
  resize,
  shrinkTo,
} from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { verdictOn } from "@/lib/imaging/engine/judge/verdict";
import { PREVIEW_SIDE } from "@/lib/imaging/engine/look-at";
import { mendScan } from "@/lib/imaging/engine/mend-scan";
import { type Repair, repairDamage } from "@/lib/imaging/engine/repair-damage";
import { withCaptions } from "@/bench/engine/captions";
import { withCrossedDetails } from "@/bench/engine/crossed-details";
import { asSharp, drawnOn, pixelsOf, withDamage, withGrain } from "@/bench/engine/degrade";
import { asSepia, flake, withLosses, withVeils } from "@/bench/engine/heavy-damage";
import {
  changedPercent,
  inkKeptPercent,
  psnr,
  removedPercent,
  widestGap,
} from "@/bench/engine/metrics";
import { seededRandom } from "@/bench/engine/seeded-random";
import { GLASSES, NECKLACE } from "../fixtures/finery";
import { largestGap, PICTURES, readPicture } from "../fixtures/pictures";
import { requireDinov2 } from "../harness/dinov2";

const EYES = { left: 190, top: 90, width: 70, height: 24 };

let truth: Raster;
let damaged: Raster;

requireDinov2();
beforeAll(async () => {
  truth = await readPicture("astronaut");
  damaged = await withDamage(truth, 3);
});

/** As a purchase does it: judged on a reduction, and mended on the scan. */
async function repairedAtFullSize(scan: Raster) {
  const { certainty, faces } = await repairDamage(await shrinkTo(scan, PREVIEW_SIDE));
  return (await mendScan(copyRaster(scan), certainty, { outlines: [], faces })).repaired;
}

const verdictOf = (repair: Repair) =>
  verdictOn({ ...repair, evened: blankRaster(repair.left, 1), people: null });
const findingsOn = async (print: Raster) => verdictOf(await repairDamage(print));

const removedFrom = async (worn: Raster, sound: Raster) =>
  removedPercent(worn, (await repairDamage(worn)).repaired, sound);

describe.each(PICTURES)("on the %s", (name) => {
  it("removes cracks and dust", async () => {
    const picture = await readPicture(name);
    const cracked = await withDamage(picture, 3);
    const { repaired, report } = await repairDamage(cracked);
    expect(report.usedDinov2).toBe(true);
    expect(removedPercent(cracked, repaired, picture)).toBeGreaterThan(80);
    expect(psnr(repaired, picture) - psnr(cracked, picture)).toBeGreaterThan(5);
  });

  it("fills a missing corner and flaked patches", async () => {
    const print = asSepia(await readPicture(name));
    const torn = await withLosses(print, 1);
    // A corner can hide what nobody could guess, so the bar is a fill that is told the places.
    const lost = grow(maskWhere(print, (index) => widestGap(print, torn, index) > 0));
    const attainable = removedPercent(
      torn,
      (await fillDamage(copyRaster(torn), lost)).picture,
      print,
    );
    expect(attainable).toBeGreaterThan(50);
    expect(await removedFrom(torn, print)).toBeGreaterThan(attainable - 3);
  });

  it("leaves a sound photo alone, and calls it finished", async () => {
    const picture = await readPicture(name);
    const repair = await repairDamage(picture);
    expect(changedPercent(picture, repair.repaired)).toBeLessThan(0.1);
    expect(verdictOf(repair).verdict).toEqual({
      state: "finished",
      places: [],
      guessedFeatures: [],
      lostFeatures: [],
    });
  });
});

describe("repair", () => {
  it("lifts scuffs and mould", async () => {
    expect(await removedFrom(await withVeils(truth, 1), truth)).toBeGreaterThan(50);
  });

  it("does as well on a scan four times as fine", async () => {
    const size = { width: 2048, height: 2048 };
    const worn = await resize(damaged, size);
    const removed = removedPercent(worn, await repairedAtFullSize(worn), await resize(truth, size));
    expect(removed).toBeGreaterThan(75);
  });

  it("does as well on a print that lies on its side", async () => {
    const turned = (picture: Raster) => pixelsOf(asSharp(picture).rotate(90));
    expect(await removedFrom(await turned(damaged), await turned(truth))).toBeGreaterThan(80);
  });

  it("spares eyes and a white border", async () => {
    const frame = '<rect width="512" height="512" fill="none" stroke="white" stroke-width="28"/>';
    const framed = await drawnOn(truth, frame);
    const repair = await repairDamage(framed);
    const { repaired } = repair;
    expect(changedPercent(framed, repaired)).toBeLessThan(0.1);
    for (const box of [EYES, { left: 0, top: 0, width: 512, height: 14 }]) {
      expect(largestGap(readBox(repaired, box), readBox(framed, box))).toBe(0);
    }
    expect(verdictOf(repair).unmended).toEqual({ largeLoss: false, damageAcrossFace: false });
  });

  it("mends cracks and keeps the handwriting among them", async () => {
    const kept = [];
    for (const name of PICTURES) {
      const blank = await readPicture(name);
      const written = await withCaptions(blank, 2);
      const torn = await withDamage(written, 2);
      const { repaired } = await repairDamage(torn);
      kept.push(inkKeptPercent({ blank, written, damaged: torn, result: repaired }));
      expect(removedPercent(torn, repaired, written)).toBeGreaterThan(80);
    }
    expect(sum(kept) / kept.length).toBeGreaterThan(93);
  });

  it("mends cracks and keeps glinting glasses and a necklace among them", async () => {
    const written = await drawnOn(truth, GLASSES + NECKLACE);
    const torn = await withDamage(written, 3);
    const { repaired } = await repairDamage(torn);
    expect(
      inkKeptPercent({ blank: truth, written, damaged: torn, result: repaired }),
    ).toBeGreaterThan(90);
    expect(removedPercent(torn, repaired, written)).toBeGreaterThan(90);
  });

  it("mends cracks and keeps the pale details that they run through", async () => {
    const { blank, damaged: torn } = await withCrossedDetails(truth, 1);
    const { repaired } = await repairDamage(torn);
    expect(
      inkKeptPercent({ blank, written: truth, damaged: torn, result: repaired }),
    ).toBeGreaterThan(90);
    expect(removedPercent(torn, repaired, truth)).toBeGreaterThan(90);
  });

  it("gives fills the grain of their surroundings", async () => {
    const wall = blankRaster({ width: 300, height: 300 }, 3);
    wall.data.fill(90);
    const grainy = withGrain(wall, 6, 1);
    for (const wear of [withDamage, withLosses]) {
      const { repaired, damageMap } = await repairDamage(await wear(grainy, 1));
      const filled = [...damageMap.data.keys()].filter((index) => damageMap.data[index]);
      const energy = filled.reduce((sum, index) => sum + (repaired.data[index * 3] - 90) ** 2, 0);
      expect(Math.sqrt(energy / filled.length)).toBeGreaterThan(3.5);
      expect(Math.sqrt(energy / filled.length)).toBeLessThan(9);
    }
  });

  it("leaves no seams between the filler's tiles", async () => {
    const { damageMap } = await repairDamage(damaged);
    const tiled = await fillDamage(copyRaster(damaged), damageMap);
    const whole = await fillDamage(copyRaster(damaged), damageMap, {
      tiling: { side: 512, margin: 0, stride: 16 },
    });
    expect(psnr(tiled.picture, whole.picture)).toBeGreaterThan(50);
  });
});

describe("the verdict", () => {
  it("owns up to a tear across a face", async () => {
    const path = "M120 40l30 22 14 4 22 25 20 9 13 17 25 8 16 21 30 12 24 27 30 9";
    const torn = await drawnOn(
      truth,
      `<path d="${path}" fill="none" stroke="#fffdf5" stroke-width="5"/>`,
    );
    expect((await findingsOn(torn)).unmended.damageAcrossFace).toBe(true);
  });

  it("says that an eye was guessed", async () => {
    const flaked = await drawnOn(damaged, flake(seededRandom(1), { x: 204, y: 101 }, 9));
    const { verdict } = await findingsOn(flaked);
    expect(verdict).toMatchObject({ state: "nearly_finished", guessedFeatures: ["eye"] });
  });

  it("says where a corner was guessed", async () => {
    const { verdict } = await findingsOn(await withLosses(truth, 1));
    expect(verdict?.state).not.toBe("finished");
    expect(verdict?.places).toContain("bottom left");
  });

  it("asks for an artist when much of the print is gone", async () => {
    const ruined = await withLosses(await withLosses(await withLosses(truth, 1), 2), 4);
    expect((await findingsOn(ruined)).verdict?.state).toBe("needs_artist");
  });
});

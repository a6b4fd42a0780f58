// The sample photo is in no training set, and this damage is not the training simulator's.
import sharp from "sharp";
import { beforeAll, expect, it } from "vitest";
import { sum } from "@/lib/domain/numbers";
import { grow, maskOf } from "@/lib/imaging/engine/pixels/masks";
import { copyRaster, resize } from "@/lib/imaging/engine/pixels/raster";
import { readBox } from "@/lib/imaging/engine/pixels/tiles";
import { faceSquares } from "@/lib/imaging/engine/repair/face-squares";
import { fillDamage } from "@/lib/imaging/engine/repair/fill-damage";
import { findFaces } from "@/lib/imaging/engine/repair/find-faces";
import { mendFaces } from "@/lib/imaging/engine/repair/mend-faces";
import { repairDamage } from "@/lib/imaging/engine/repair/repair-damage";
import type { RgbImage } from "@/lib/imaging/rgb-image";
import { drawnOn, pixelsOf, withDamage } from "@/scripts/bench/degrade";
import { psnr, widestGap } from "@/scripts/bench/metrics";
import { pixelsInBox } from "../fixtures/planes";

const EYE = { left: 192, top: 90, width: 24, height: 20 };
const CRACK_THROUGH_EYE = `<path d="M100 40l40 26 22 8 24 20 18 7 22 17 25 8 36 31 40 22"
  fill="none" stroke="#fffdf5" stroke-width="4"/>`;

let portrait: RgbImage;

beforeAll(async () => {
  portrait = await pixelsOf(sharp("public/example/original.jpg"));
});

const indexesOf = ({ width, height }: RgbImage) => [...Array(width * height).keys()];
const eyeLikeness = (result: RgbImage) => psnr(readBox(result, EYE), readBox(portrait, EYE));

async function mend(truth: RgbImage, original: RgbImage) {
  const cracked = indexesOf(truth).filter((index) => widestGap(truth, original, index) > 0);
  const damageMap = grow(maskOf(truth, [cracked]), 2);
  const plain = await fillDamage(original, damageMap);
  const filled = copyRaster(plain);
  const squares = faceSquares(await findFaces(original), original, original);
  await mendFaces({ original, filled, damageMap }, squares);
  return { plain, mended: filled, damageMap };
}

it("gives a cracked eye more of its likeness than the filler alone", async () => {
  // Alone on a sound photo, so even a line often passes for a part of the picture.
  const worn = await withDamage(portrait, 3);
  const gains = [];
  for (const degrees of [0, 45, 90, 135]) {
    const crack = `<g transform="rotate(${degrees} 204 101)">${CRACK_THROUGH_EYE}</g>`;
    const torn = await drawnOn(worn, crack);
    const { repaired, damageMap } = await repairDamage(torn);
    gains.push(eyeLikeness(repaired) - eyeLikeness(await fillDamage(torn, damageMap)));
  }
  expect(Math.min(...gains)).toBeGreaterThan(0);
  expect(sum(gains) / gains.length).toBeGreaterThan(1);
});

it("does so on a scan three times as fine", async () => {
  const size = { width: 1536, height: 1536 };
  const torn = await drawnOn(portrait, CRACK_THROUGH_EYE);
  const { plain, mended } = await mend(await resize(portrait, size), await resize(torn, size));
  const likeness = async (result: RgbImage) => eyeLikeness(await resize(result, portrait));
  expect(await likeness(mended)).toBeGreaterThan((await likeness(plain)) + 1);
});

it("changes nothing outside the damage map", async () => {
  const torn = await drawnOn(portrait, CRACK_THROUGH_EYE);
  const { plain, mended, damageMap } = await mend(portrait, torn);
  const changed = indexesOf(torn).filter((index) => widestGap(plain, mended, index) > 0);
  expect(changed.length).toBeGreaterThan(100);
  expect(changed.filter((index) => !damageMap.data[index])).toEqual([]);
});

it("paints no dark spot over a speck on a cracked face", async () => {
  const fine = await resize(portrait, { width: 1536, height: 1536 });
  const speck = { left: 610, top: 380, width: 3, height: 3 };
  const cracked = await drawnOn(fine, `<g transform="scale(3)">${CRACK_THROUGH_EYE}</g>`);
  for (const index of pixelsInBox(fine, speck)) cracked.data.fill(255, index * 3, index * 3 + 3);
  const { plain, mended } = await mend(fine, cracked);
  expect(psnr(plain, mended)).toBeLessThan(Infinity);
  const [filled, result] = [readBox(plain, speck).data, readBox(mended, speck).data];
  expect(result.every((level, at) => level >= filled[at])).toBe(true);
});

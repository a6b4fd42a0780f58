// The sample photo is in no training set, and this damage is not the training simulator's.
import { beforeAll, expect, it } from "vitest";
import { findFaces } from "@/lib/imaging/engine/faces/find-faces";
import { fillDamage } from "@/lib/imaging/engine/fill/fill-damage";
import { mendGently } from "@/lib/imaging/engine/fill/mend-strokes";
import { grow, maskOf } from "@/lib/imaging/pixels/masks";
import { copyRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { drawnOn } from "@/bench/engine/degrade";
import { psnr, removedPercent, widestGap } from "@/bench/engine/metrics";
import { readPicture } from "../fixtures/pictures";

const EYE = { left: 192, top: 90, width: 24, height: 20 };
const LOST_EYE = '<ellipse cx="204" cy="101" rx="11" ry="8" fill="#fffdf5"/>';
const CRACK_BESIDE_IRIS =
  '<path d="M192 80l4 12 2 9-3 10 2 12" fill="none" stroke="#fffdf5" stroke-width="2"/>';

let portrait: Raster;

beforeAll(async () => {
  portrait = await readPicture("astronaut");
});

const indexesOf = ({ width, height }: Raster) => [...Array(width * height).keys()];
const eyeLikeness = async (result: Raster) =>
  psnr(readBox(await resize(result, portrait), EYE), readBox(portrait, EYE));

function mapOf(truth: Raster, torn: Raster, margin: number) {
  const damaged = indexesOf(truth).filter((index) => widestGap(truth, torn, index) > 8);
  return grow(maskOf(truth, [damaged]), margin);
}

it.each([1, 3])("mends a lost eye from the other, on a scan %i times as fine", async (zoom) => {
  const size = { width: 512 * zoom, height: 512 * zoom };
  const torn = await resize(await drawnOn(portrait, LOST_EYE), size);
  const damage = mapOf(await resize(portrait, size), torn, zoom);
  const [plain, mended] = [
    await fillDamage(copyRaster(torn), damage),
    await fillDamage(copyRaster(torn), damage, { faces: await findFaces(torn) }),
  ];
  expect(await eyeLikeness(mended.picture)).toBeGreaterThan((await eyeLikeness(plain.picture)) + 1);
  const changed = indexesOf(torn).filter((index) => widestGap(torn, mended.picture, index) > 0);
  expect(changed.filter((index) => !damage.data[index])).toEqual([]);
});

it("keeps an iris under a broad, gentle Mend stroke, and removes the crack beside it", async () => {
  const torn = await drawnOn(portrait, CRACK_BESIDE_IRIS);
  const mended = copyRaster(torn);
  await mendGently(mended, mapOf(portrait, torn, 10), await findFaces(torn));
  const iris = { left: 201, top: 97, width: 7, height: 7 };
  expect(psnr(readBox(mended, iris), readBox(portrait, iris))).toBeGreaterThan(25);
  expect(removedPercent(torn, mended, portrait)).toBeGreaterThan(70);
});

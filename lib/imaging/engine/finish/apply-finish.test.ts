import { expect, test } from "vitest";
import { psnr } from "@/bench/engine/metrics";
import { seededRandom } from "@/bench/engine/seeded-random";
import { patchGridOf } from "@/lib/imaging/engine/detect/describe-photo";
import { markBox } from "@/lib/imaging/pixels/masks";
import { blankRaster, blur, clamped, copyRaster, resize } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { largestGap, readPicture } from "@/tests/fixtures/pictures";
import { finisherFor } from "./apply-finish";
import { planFinish } from "./plan-finish";

const SKY = { left: 330, top: 10, width: 160, height: 80 };

const sound = await readPicture("cameraman");
const random = seededRandom(1);
const noise = blankRaster(sound, 1);
const mottle = await blur({ ...noise, data: noise.data.map(() => random.between(0, 255)) }, 2);
const worn = copyRaster(sound);
clamped(worn).set(
  Array.from(sound.data, (level, at) => level + (mottle.data[(at / 3) | 0] - 127) / 2),
);
const look = { small: worn, grid: patchGridOf(worn), description: null };
const subject = { screen: [], fullSize: worn, look };
const { finish, finished, evenedWear } = await planFinish(worn, subject, { evidence: 0 });

test("a sound print is left exactly as it is, unless it was damaged", async () => {
  const gapAt = async (evidence: number) =>
    largestGap((await planFinish(sound, subject, { evidence })).finished, sound);
  expect(await gapAt(0)).toBe(0);
  expect(await gapAt(1)).toBeGreaterThan(0);
});

test("only a sound print is spared some of the enhancer's cleaning", async () => {
  expect((await planFinish(sound, subject, { evidence: 0 })).finish.textureKept).toBeGreaterThan(0);
  expect(finish.textureKept).toBe(0);
});

test("mottle goes from a plain sky, and the whole picture comes nearer to what it was", () => {
  const inSky = (picture: typeof sound) => psnr(readBox(picture, SKY), readBox(sound, SKY));
  expect(inSky(finished) - inSky(worn)).toBeGreaterThan(5);
  expect(psnr(finished, sound) - psnr(worn, sound)).toBeGreaterThan(1.5);
  expect(evenedWear).toBe(true);
});

test("a larger scan gets the same finish, in whichever windows it is worked", async () => {
  const large = await resize(worn, { width: 2 * worn.width, height: 2 * worn.height });
  const even = await finisherFor(large, finish);
  const window = { left: 601, top: 33, width: 200, height: 120 };
  const piece = readBox(large, window);
  even(piece, { window, photo: large });
  even(large);
  expect(psnr(piece, readBox(large, window))).toBeGreaterThan(60);
  expect(psnr(await resize(large, worn), finished)).toBeGreaterThan(
    psnr(await resize(large, worn), worn),
  );
});

test("what is under a Keep stroke stays as it was", async () => {
  const kept = copyRaster(worn);
  const strokes = [{ brush: "keep" as const, radius: 30, points: [[400, 50] as [number, number]] }];
  (await finisherFor(worn, finish, { strokes, photo: worn }))(kept);
  const [under, beside] = [385, 450].map((left) => ({ left, top: 35, width: 30, height: 30 }));
  expect(readBox(kept, under)).toEqual(readBox(worn, under));
  expect(readBox(kept, beside)).toEqual(readBox(finished, beside));
});

test.each(["takenBack", "pasted"] as const)(
  "the stored change is not printed on what is %s",
  async (kind) => {
    const [picture, mask] = [copyRaster(sound), blankRaster(sound, 1)];
    markBox(mask, SKY);
    (await finisherFor(sound, finish, { strokes: [], photo: sound, [kind]: mask }))(picture);
    const [under, beside] = [385, 100].map((left) => ({ left, top: 35, width: 30, height: 30 }));
    expect(readBox(picture, under)).toEqual(readBox(sound, under));
    expect(readBox(picture, beside)).not.toEqual(readBox(sound, beside));
  },
);

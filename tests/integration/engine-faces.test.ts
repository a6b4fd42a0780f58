// These people are in no training set, and this damage is not the training simulator's.
import sharp from "sharp";
import { beforeAll, describe, expect, it } from "vitest";
import { centreOf, distance, type Point } from "@/lib/domain/prepare/geometry";
import type { Face } from "@/lib/imaging/engine/faces/face";
import { findFaces } from "@/lib/imaging/engine/faces/find-faces";
import { fillDamage } from "@/lib/imaging/engine/fill/fill-damage";
import { mendGently } from "@/lib/imaging/engine/fill/mend-strokes";
import { grow, maskOf } from "@/lib/imaging/pixels/masks";
import { copyRaster, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { readBox } from "@/lib/imaging/pixels/tiles";
import { asSharp, drawnOn, pixelsOf } from "@/bench/engine/degrade";
import { psnr, removedPercent, widestGap } from "@/bench/engine/metrics";
import { PEOPLE, type Person, readPicture } from "../fixtures/pictures";

const CRACK_BESIDE_IRIS =
  '<path d="M192 80l4 12 2 9-3 10 2 12" fill="none" stroke="#fffdf5" stroke-width="2"/>';

let portrait: Raster;

beforeAll(async () => {
  portrait = await readPicture("astronaut");
});

const indexesOf = ({ width, height }: Raster) => [...Array(width * height).keys()];
const squareAround = ({ x, y }: Point, reach: number) => ({
  left: x - reach,
  top: y - reach,
  width: 2 * reach,
  height: 2 * reach,
});

/** How far the nearest of the face's eyes lies from a place, in eye gaps. */
const missOf = ({ landmarks, eyeGap }: Face, eye: Point) =>
  Math.min(...landmarks.eyes.map((outline) => distance(centreOf(outline), eye))) / eyeGap;

/** A square of 128 px with that person's eye in its middle. */
const headOf = async (person: Person) =>
  readBox(await readPicture(person), squareAround(PEOPLE[person][0], 64));

function mapOf(truth: Raster, torn: Raster, margin: number) {
  const damaged = indexesOf(truth).filter((index) => widestGap(truth, torn, index) > 8);
  return grow(maskOf(truth, [damaged]), margin);
}

describe("the face finder", () => {
  it("finds small faces in a group: pale, dark, tilted and in profile", async () => {
    const heads = [
      asSharp(await headOf("astronaut")).linear(0.25, 190),
      asSharp(await headOf("astronaut")).linear(0.3, 0),
      asSharp(await readPicture("admiral"))
        .rotate(35)
        .resize(128, 128),
      asSharp(await headOf("cameraman")),
    ];
    const placed = heads.map(async (head, at) => ({
      input: await head.png().toBuffer(),
      left: 128 * at,
      top: 0,
    }));
    const wall = sharp({ create: { width: 512, height: 128, channels: 3, background: "grey" } });
    const group = await pixelsOf(wall.composite(await Promise.all(placed)).removeAlpha());
    const faces = await findFaces(group);
    expect(faces.map(({ x }) => Math.floor(x / 128)).sort()).toEqual([0, 1, 2, 3]);
    expect(faces).toEqual(faces.toSorted((first, second) => second.eyeGap - first.eyeGap));
    const profile = faces.find(({ x }) => x > 384)!;
    expect(missOf(profile, { x: 448, y: 64 })).toBeLessThan(0.3);
  });

  it("outlines the eyes in a negative that lies on its side", async () => {
    const turned = await pixelsOf(
      asSharp(await readPicture("admiral"))
        .rotate(90)
        .negate(),
    );
    const [face] = await findFaces(turned, true);
    for (const { x, y } of PEOPLE.admiral)
      expect(missOf(face, { x: turned.width - 1 - y, y: x })).toBeLessThan(0.1);
  });

  it("takes neither a cup nor a starry flag for a face", async () => {
    const flag = readBox(portrait, { left: 0, top: 0, width: 100, height: 200 });
    const cup = await resize(await readPicture("coffee"), { width: 192, height: 128 });
    expect([await findFaces(flag), await findFaces(cup)]).toEqual([[], []]);
  });
});

it.each([
  ["astronaut", 1],
  ["admiral", 2],
] as const)(
  "mends the %s's lost eye from the other, on a scan %i times as fine",
  async (person, zoom) => {
    const sound = readBox(await readPicture(person), squareAround(PEOPLE[person][0], 96));
    const size = { width: 192 * zoom, height: 192 * zoom };
    const flake = '<ellipse cx="96" cy="96" rx="12" ry="8" fill="#fffdf5"/>';
    const torn = await resize(await drawnOn(sound, flake), size);
    const damage = mapOf(await resize(sound, size), torn, zoom);
    const [plain, mended] = [
      await fillDamage(copyRaster(torn), damage),
      await fillDamage(copyRaster(torn), damage, { faces: await findFaces(torn) }),
    ];
    const eye = squareAround({ x: 96, y: 96 }, 12);
    const likeness = async (result: Raster) =>
      psnr(readBox(await resize(result, sound), eye), readBox(sound, eye));
    expect(await likeness(mended.picture)).toBeGreaterThan((await likeness(plain.picture)) + 1);
    const changed = indexesOf(torn).filter((index) => widestGap(torn, mended.picture, index) > 0);
    expect(changed.filter((index) => !damage.data[index])).toEqual([]);
  },
);

it("keeps an iris under a broad, gentle Mend stroke, and removes the crack beside it", async () => {
  const torn = await drawnOn(portrait, CRACK_BESIDE_IRIS);
  const mended = copyRaster(torn);
  await mendGently(mended, mapOf(portrait, torn, 10), await findFaces(torn));
  const iris = { left: 201, top: 97, width: 7, height: 7 };
  expect(psnr(readBox(mended, iris), readBox(portrait, iris))).toBeGreaterThan(25);
  expect(removedPercent(torn, mended, portrait)).toBeGreaterThan(70);
});

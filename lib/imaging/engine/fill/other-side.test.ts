import { expect, it } from "vitest";
import { centreOf, type Point } from "@/lib/domain/prepare/geometry";
import { maskOf } from "@/lib/imaging/pixels/masks";
import { pixelsInside } from "@/lib/imaging/pixels/outlines";
import { drawnFace, ellipse } from "@/tests/fixtures/drawn-face";
import { makeFlat } from "@/tests/fixtures/photos";
import { fillDamage } from "./fill-damage";
import { otherSides } from "./other-side";

const SIZE = { width: 160, height: 160 };
const MIDDLE = { x: 80, y: 80 };
const [SKIN, DARK] = [180, 40];

const discAt = (middle: Point, radius: number) =>
  pixelsInside(ellipse(middle, radius, radius), SIZE);
const indexOf = ({ x, y }: Point) => Math.round(y) * SIZE.width + Math.round(x);

function skinWithDotAt(place: Point) {
  const photo = makeFlat(SIZE.width, SIZE.height, SKIN);
  for (const index of discAt(place, 3)) photo.data.fill(DARK, 3 * index, 3 * index + 3);
  return photo;
}

/** What the far eye is offered, when only the near one shows an iris. */
function offeredToFarEye(farSide: number, lost: ("near" | "far")[]): number {
  const face = drawnFace(MIDDLE, 40, farSide);
  const [near, far] = face.landmarks.eyes.map(centreOf);
  const damage = maskOf(
    SIZE,
    lost.map((eye) => discAt({ near, far }[eye], 5)),
  );
  return otherSides(skinWithDotAt(near), damage, [face]).data[indexOf(far)];
}

it("follows a turned head, whose far eye lies nearer to its nose", () => {
  expect(offeredToFarEye(0.65, ["far"])).toBe(DARK);
});

it("offers nothing from a side that is damaged too, or for one that is turned away", () => {
  expect(offeredToFarEye(1, ["near", "far"])).toBe(0);
  expect(offeredToFarEye(0.25, ["far"])).toBe(0);
});

it("draws a lost ear from the other", async () => {
  const [ear, lostEar] = [
    { x: 30, y: 80 },
    { x: 130, y: 80 },
  ];
  const damage = maskOf(SIZE, [discAt(lostEar, 8)]);
  const faces = [drawnFace(MIDDLE, 40)];
  const { picture } = await fillDamage(skinWithDotAt(ear), damage, { faces });
  expect(picture.data[3 * indexOf(lostEar)]).toBeLessThan((SKIN + DARK) / 2);
});

import { expect, test } from "vitest";
import { drawnOn } from "@/bench/engine/degrade";
import { cropInPixels } from "@/lib/domain/studio/adjustments";
import { boxOfFace } from "@/lib/imaging/engine/faces/face";
import { findFaces } from "@/lib/imaging/engine/faces/find-faces";
import { moved, turningBack } from "@/lib/imaging/pixels/affine";
import { levelsOf } from "@/lib/imaging/pixels/field-filters";
import { meanOf } from "@/lib/imaging/pixels/fields";
import { markBox } from "@/lib/imaging/pixels/masks";
import { pixelsInside } from "@/lib/imaging/pixels/outlines";
import {
  blankRaster,
  copyRaster,
  fromSharp,
  type Raster,
  toSharp,
} from "@/lib/imaging/pixels/raster";
import { type Box, readBox } from "@/lib/imaging/pixels/tiles";
import { asGenerated, withFacesRedrawn } from "@/tests/fakes/generated-picture";
import { meanDifference } from "@/tests/fixtures/photos";
import { inGrey, largestGap, type Person, readPicture } from "@/tests/fixtures/pictures";
import { pixelsOf } from "@/tests/harness/studio";
import { fitRebuild, type Rebuild } from "./fit-rebuild";
import { renderRebuilt } from "./render-rebuilt";

async function fit(print: Raster, canvas: Raster, damage = blankRaster(print, 1)) {
  const restored = inGrey(print);
  return fitRebuild({ restored, damage, faces: await findFaces(restored) }, canvas);
}

async function rebuilt(
  print: Raster,
  canvas: Raster,
  { likeness = 100, damage = blankRaster(print, 1) } = {},
) {
  const { changes, findings } = (await fit(print, canvas, damage)) as Rebuild;
  const picture = await renderRebuilt(canvas, { changes, likeness, strokes: [] }, "preview");
  return { picture, outcomes: findings.faces.map(({ outcome }) => outcome) };
}

const faceOf = async (picture: Raster) => boxOfFace((await findFaces(picture))[0], picture);
const gapIn = (box: Box, first: Raster, second: Raster) =>
  meanDifference(readBox(first, box), readBox(second, box));

// The second wears glasses, and the last is a small profile.
const PEOPLE: Person[] = ["astronaut", "admiral", "cameraman"];

test.each(PEOPLE)(
  "a prettified %s gets the print's face back, and the rest stays",
  async (name) => {
    const truth = await readPicture(name);
    const [canvas, face] = [await withFacesRedrawn(truth), await faceOf(truth)];
    const { picture, outcomes } = await rebuilt(truth, canvas);
    expect(outcomes).toEqual(["put_back"]);
    expect(gapIn(face, picture, truth)).toBeLessThan(0.65 * gapIn(face, canvas, truth));
    const hem = { left: 0, top: truth.height - 20, width: truth.width, height: 20 };
    expect(gapIn(hem, picture, canvas)).toBe(0);
  },
);

test("the slider runs from the generated face to the print's", async () => {
  const truth = await readPicture("admiral");
  const [canvas, face] = [await withFacesRedrawn(truth), await faceOf(truth)];
  const [none, half, whole] = await Promise.all(
    [0, 50, 100].map((likeness) => rebuilt(truth, canvas, { likeness })),
  );
  expect(largestGap(none.picture, canvas)).toBe(0);
  expect(gapIn(face, half.picture, truth)).toBeLessThan(gapIn(face, canvas, truth));
  expect(gapIn(face, half.picture, truth)).toBeGreaterThan(gapIn(face, whole.picture, truth));
});

test("a scratch that the engine missed does not come back", async () => {
  const truth = await readPicture("astronaut");
  const scratched = await drawnOn(truth, '<path d="M192 112v34" stroke="#000" stroke-width="2"/>');
  const scratch = { left: 191, top: 116, width: 2, height: 26 };
  const { picture } = await rebuilt(scratched, truth);
  expect(gapIn(scratch, picture, truth)).toBeLessThan(0.1 * gapIn(scratch, scratched, truth));
});

test("a face that the print has lost stays as generated, and is named", async () => {
  const truth = await readPicture("astronaut");
  const damage = blankRaster(truth, 1);
  markBox(damage, await faceOf(truth));
  const { picture, outcomes } = await rebuilt(truth, truth, { damage });
  expect([outcomes, largestGap(picture, truth)]).toEqual([["lost"], 0]);
});

test("skin that the reply has lightened is brought back", async () => {
  const light = await readPicture("astronaut");
  const [face] = await findFaces(light);
  const dark = copyRaster(light);
  for (const index of pixelsInside(face.landmarks.oval, light)) {
    for (let at = 3 * index; at < 3 * index + 3; at++) dark.data[at] *= 0.8;
  }
  const levelOf = (picture: Raster) => meanOf(levelsOf(readBox(picture, boxOfFace(face, light))));
  const { picture } = await rebuilt(dark, light);
  expect(levelOf(picture) - levelOf(dark)).toBeLessThan(0.4 * (levelOf(light) - levelOf(dark)));
});

test("an added brooch is marked as invented, and little else", async () => {
  const truth = await readPicture("astronaut");
  const brooch = '<circle cx="110" cy="300" r="9" fill="#fff" stroke="#000" stroke-width="4"/>';
  const { invented, findings } = (await fit(truth, await drawnOn(truth, brooch))) as Rebuild;
  const [x, y] = [110, 300].map((place) => Math.round((place * invented.width) / truth.width));
  expect(invented.data[y * invented.width + x]).toBe(255);
  expect(findings.inventedShare).toBeLessThan(0.01);
});

test.each([1, 2])(
  "a reframed, relit reply to a print turned by %i quarters finds its place",
  async (quarters) => {
    const truth = await readPicture("astronaut");
    const print = await fromSharp(toSharp(truth).rotate(90 * quarters));
    const canvas = await pixelsOf(await asGenerated(truth));
    const { toPrint } = (await fit(print, canvas)) as Rebuild;
    const [[generated], [printed]] = [await findFaces(canvas), await findFaces(truth)];
    const found = moved(moved(generated, toPrint), turningBack(truth, quarters));
    expect(Math.hypot(found.x - printed.x, found.y - printed.y)).toBeLessThan(
      0.25 * printed.eyeGap,
    );
  },
);

test("a reply to her small crop finds its place", async () => {
  const print = await readPicture("astronaut");
  const crop = { left: 0.28, top: 0.05, width: 0.3, height: 0.35 };
  const canvas = await pixelsOf(await asGenerated(readBox(print, cropInPixels(crop, print))));
  const seen = {
    restored: print,
    damage: blankRaster(print, 1),
    faces: [],
    framing: { crop, turns: 0 },
  };
  expect(await fitRebuild(seen, canvas)).toMatchObject({
    findings: { faces: [{ outcome: "put_back" }] },
  });
});

test("another photo is refused, and so is a blank one", async () => {
  const print = await readPicture("astronaut");
  for (const other of [await readPicture("admiral"), blankRaster({ width: 3, height: 900 }, 3)])
    expect(await fit(print, other)).toEqual({ refusal: "other_photo" });
});

test("the same photo with another person's face is refused", async () => {
  const [print, stranger] = [await readPicture("astronaut"), await readPicture("admiral")];
  const [place, hers] = [await faceOf(print), await faceOf(stranger)];
  const input = await toSharp(stranger)
    .extract(hers)
    .resize(place.width, place.height, { fit: "fill" })
    .png()
    .toBuffer();
  const swapped = toSharp(print)
    .composite([{ input, left: place.left, top: place.top }])
    .removeAlpha();
  expect(await fit(print, await fromSharp(swapped))).toEqual({ refusal: "other_person" });
});

import { beforeAll, expect, it } from "vitest";
import { asSharp, drawnOn } from "@/bench/engine/degrade";
import { restoreImage } from "@/bench/engine/restore-image";
import { fromSharp, type Raster } from "@/lib/imaging/pixels/raster";
import { type Box, readBox } from "@/lib/imaging/pixels/tiles";
import { asGenerated } from "../fakes/generated-picture";
import { meanDifference } from "../fixtures/photos";
import { readPicture } from "../fixtures/pictures";
import { requireDinov2 } from "../harness/dinov2";
import { pixelsOf } from "../harness/studio";

requireDinov2();

const FACE = { left: 178, top: 75, width: 92, height: 105 };
const LOSS = { left: 300, top: 390, width: 90, height: 70 };
const TORN = '<path d="M285 380l40-14 35 12 48-6-6 50 9 52-60-6-63 8 9-50z" fill="#f4efe2"/>';
let truth: Raster;
let print: Raster;

const generated = async (picture: Raster) => pixelsOf(await asGenerated(picture));
const gapIn = (box: Box, first: Raster, second: Raster) =>
  meanDifference(readBox(first, box), readBox(second, box));

beforeAll(async () => {
  truth = await readPicture("astronaut");
  print = await drawnOn(truth, TORN);
});

it("rebuilds a loss from a guide that drifts and is recoloured, and leaves the rest", async () => {
  const unguided = await restoreImage(print);
  const { repaired, report } = await restoreImage(print, { guide: await generated(truth) });
  expect(gapIn(LOSS, repaired, truth)).toBeLessThan(gapIn(LOSS, unguided.repaired, truth) / 2);
  expect(gapIn(FACE, repaired, print)).toBe(0);
  expect(report.repair.share).toBeLessThan(0.12);
});

it("changes no pixel of an undamaged face when the guide shows another person", async () => {
  const stranger = await asSharp(await readPicture("cameraman"))
    .resize(512)
    .extract({ left: 170, top: 100, width: 92, height: 105 })
    .png()
    .toBuffer();
  const other = await fromSharp(
    asSharp(truth)
      .composite([{ input: stranger, left: FACE.left, top: FACE.top }])
      .removeAlpha(),
  );
  const { repaired, guided } = await restoreImage(print, { guide: await generated(other) });
  expect(gapIn(FACE, repaired, print)).toBe(0);
  expect(guided).toMatchObject({ findings: { hasRejectedFace: true } });
});

it("says where an eye had to come from the guide", async () => {
  const flaked = await drawnOn(
    truth,
    '<path d="M190 92l14-5 15 6 2 14-12 8-17-4z" fill="#fbf8f0"/>',
  );
  const { guided } = await restoreImage(flaked, { guide: await generated(truth) });
  expect(guided).toMatchObject({ findings: { features: [{ feature: "eye" }] } });
});

it("refuses a picture of something else", async () => {
  expect((await restoreImage(print, { guide: await readPicture("coffee") })).guided).toEqual({
    failure: "misaligned",
  });
});

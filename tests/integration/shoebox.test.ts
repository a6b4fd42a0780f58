import { spawnSync } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { colourDifference } from "@/bench/engine/metrics";
import { cornerError } from "@/bench/split/corner-error";
import { WHOLE_PICTURE } from "@/lib/domain/prepare/cuts";
import { boxCorners, contains, scaleQuad, turnQuad } from "@/lib/domain/prepare/geometry";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { planColour } from "@/lib/imaging/engine/colour/plan-colour";
import { correctionOf } from "@/lib/imaging/engine/colour/treatment";
import { proposeCuts } from "@/lib/imaging/engine/layout/propose-cuts";
import { joinPieces } from "@/lib/imaging/engine/layout/tears/join-pieces";
import { cutOut } from "@/lib/imaging/pixels/cut-out";
import { encodePng, type Raster, resize } from "@/lib/imaging/pixels/raster";
import { meanDifference } from "../fixtures/photos";
import { readPicture } from "../fixtures/pictures";
import * as shoebox from "../fixtures/shoebox";
import { requireDinov2 } from "../harness/dinov2";
import { RESTORE_COMMAND } from "../harness/restore-command";

requireDinov2();

/** Of a photo's longer side. A hole, a mount or a lost caption is twice as much. */
const TOLERANCE = 0.03;

it.each([
  ["a strip of 120 colour film on a light pad", shoebox.rollFilmOnLightPad, true],
  ["a strip of 35 mm monochrome film in a holder", shoebox.holedFilmInHolder, true],
  ["mounted slides", shoebox.mountedSlides, false],
  ["Polaroids with captions", shoebox.polaroids, false],
  ["a framed print", shoebox.framedPrint, false],
  ["a phone's screenshot", shoebox.screenshot, false],
])("finds the photos, and nothing else, in %s", async (_, make, isNegative) => {
  const { scan, photos } = await make();
  const proposal = await proposeCuts(scan);
  const cuts = proposal.print ? [proposal.print] : proposal.photos;
  expect(cuts).toHaveLength(photos.length);
  expect(proposal.isNegative).toBe(isNegative);
  expect(proposal.joins).toBeUndefined();
  for (const [at, corners] of photos.entries()) {
    const anyWayUp = [0, 1, 2, 3].map((quarters) => turnQuad(cuts[at], quarters));
    expect(cornerError(corners, anyWayUp, scan)).toBeLessThan(TOLERANCE);
  }
});

it("takes a print on an annotated mount for one photo, and cuts through neither", async () => {
  const {
    scan,
    photos: [corners],
  } = await shoebox.annotatedMount();
  const { print, photos } = await proposeCuts(scan);
  expect(photos).toEqual([]);
  const kept = scaleQuad(print ?? WHOLE_PICTURE, scan);
  const [{ x: left, y: top }, , { x: right, y: bottom }] = corners;
  const picture = boxCorners(left + 3, top + 3, right - 3, bottom - 3);
  expect(picture.every((corner) => contains(kept, corner))).toBe(true);
  const [notesStart, notesEnd] = [20, 220].map((x) => contains(kept, { x, y: 150 }));
  expect(notesStart).toBe(notesEnd);
});

it("gives believable colour to a negative whose blue a phone has all but removed", async () => {
  const truth = await resize(await readPicture("astronaut"), { width: 200, height: 200 });
  const { data } = shoebox.asNegative(truth, shoebox.ORANGE_FILM);
  const seen = {
    ...truth,
    data: data.map((level, at) =>
      at % 3 === 2 ? Math.max(0, 20 + level - 0.6 * data[at - 1]) : level,
    ),
  };
  const { treatment, colour } = await planColour(seen, true);
  correctionOf(treatment)(seen);
  expect(colour.condition).not.toBe("monochrome");
  expect(colourDifference(seen, truth)).toBeLessThan(15);
});

async function expectWhole(joined: Raster, whole: Raster): Promise<void> {
  expect(Math.abs(joined.width - whole.width)).toBeLessThan(5);
  expect(Math.abs(joined.height - whole.height)).toBeLessThan(5);
  // Reduced, since a cut lies a pixel inside the edges.
  const [seen, truth] = await Promise.all(
    [joined, whole].map((each) => resize(each, { width: 105, height: 70 })),
  );
  expect(meanDifference(seen, truth)).toBeLessThan(6);
}

it.each([16, 70])("joins a print whose pieces lie %i px apart", async (gap) => {
  const { scan, whole } = await shoebox.tornPrint(gap);
  const { print, joins } = await proposeCuts(scan);
  await expectWhole(await cutOut(scan, print!, joins), whole);
});

it("joins no prints that merely lie side by side, even in one outline", async () => {
  const { scan } = await shoebox.polaroids();
  const cut = boxCorners(0.06, 0.05, 0.93, 0.46);
  expect(await joinPieces(scan, [cut])).toEqual([{ cut, joins: [] }]);
});

it("restores a torn print as one photo with --split", async () => {
  const home = await mkdtemp(path.join(tmpdir(), "restore-torn-"));
  onTestFinished(() => rm(home, { recursive: true }));
  const { scan, whole } = await shoebox.tornPrint();
  const file = path.join(home, "torn.png");
  await writeFile(file, await encodePng(scan));
  const command = [...RESTORE_COMMAND, file, "--out", home, "--format", "png", "--split"];
  expect(spawnSync(process.execPath, command).status).toBe(0);
  await expectWhole(await decodePhoto(await readFile(path.join(home, "torn.option1.png"))), whole);
}, 120_000);

import { spawnSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import sharp from "sharp";
import { expect, it, onTestFinished } from "vitest";
import { cutSize } from "@/lib/domain/prepare/cuts";
import { mapQuad } from "@/lib/domain/prepare/geometry";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { cornerError, TOLERANCE } from "@/bench/split/corner-error";
import { proposeCuts } from "@/lib/imaging/engine/layout/propose-cuts";
import { requireDinov2 } from "@/tests/harness/dinov2";
import { makeFlat } from "../fixtures/photos";
import { damagedPhoto, difference, smallPhoto } from "../harness/photos";
import { RESTORE_COMMAND } from "../harness/restore-command";
import { albumPage, flatPrint, phoneShot } from "../harness/scenes";

requireDinov2();

async function worstCornerError(background: string, seed: number) {
  const page = await albumPage(seed);
  expect(page.background).toBe(background);
  const { photos } = await proposeCuts(await decodePhoto(page.jpeg));
  expect(photos).toHaveLength(page.prints.length);
  return Math.max(...page.prints.map(({ corners }) => cornerError(corners, photos, page)));
}

it.each([
  ["black", 1],
  ["textured", 11],
])("finds every photo on a %s page", async (background, seed) => {
  expect(await worstCornerError(background, seed)).toBeLessThan(TOLERANCE);
});

it("finds the right number of photos on a white page", async () => {
  const page = await albumPage(6);
  expect((await proposeCuts(await decodePhoto(page.jpeg))).photos).toHaveLength(page.prints.length);
});

it("looks inside a black page that lies on a scanner's white lid", async () => {
  const page = await albumPage(7);
  const lid = { top: 120, left: 90, right: 60, bottom: 80, background: "white" };
  const scan = await decodePhoto(await sharp(page.jpeg).extend(lid).toBuffer());
  const { photos } = await proposeCuts(scan);
  expect(photos).toHaveLength(2);
  for (const [index, { corners }] of page.prints.entries()) {
    const moved = mapQuad(corners, ({ x, y }) => ({ x: x + lid.left, y: y + lid.top }));
    expect(cornerError(moved, [photos[index]], scan)).toBeLessThan(TOLERANCE);
  }
});

it.each([2, 4])("finds the corners and true proportions of phone shot %i", async (seed) => {
  const shot = await phoneShot(seed);
  const { print, photos } = await proposeCuts(await decodePhoto(shot.jpeg));
  expect(photos).toEqual([]);
  expect(cornerError(shot.prints[0].corners, [print!], shot)).toBeLessThan(TOLERANCE);
  const { width, height } = cutSize(print!, shot);
  expect(Math.abs(width / height / shot.prints[0].aspect - 1)).toBeLessThan(0.03);
});

it("takes neither a cracked portrait, a blank sheet nor a sliver for a page", async () => {
  const cracked = await decodePhoto(await damagedPhoto(500, 500));
  expect((await proposeCuts(cracked)).photos).toEqual([]);
  for (const blank of [makeFlat(300, 200, 255), makeFlat(1, 1, 0), makeFlat(5000, 70, 90)]) {
    expect(await proposeCuts(blank)).toMatchObject({ print: null, photos: [] });
  }
});

it("restores each photo of a page with --split, and overwrites no namesake", async () => {
  const home = await mkdtemp(path.join(tmpdir(), "restore-split-"));
  onTestFinished(() => rm(home, { recursive: true }));
  const page = await albumPage(7);
  const scan = await sharp(page.jpeg).resize(400).png().toBuffer();
  const files = { "a.png": scan, "b.png": scan, "b-2.jpg": await smallPhoto() };
  for (const [name, bytes] of Object.entries(files)) await writeFile(path.join(home, name), bytes);

  const out = path.join(home, "out");
  const command = [...RESTORE_COMMAND, home, "--out", out, "--format", "png", "--split"];
  expect(spawnSync(process.execPath, command).status).toBe(0);

  const written = (await readdir(out)).filter((name) => name.includes("option1")).sort();
  expect(written).toEqual(
    ["a-1", "a-2", "b (2)-1", "b (2)-2", "b-2"].map((name) => `${name}.option1.png`),
  );
  for (const [index, print] of page.prints.entries()) {
    const result = await readFile(path.join(out, written[index]));
    expect(await difference(result, await flatPrint(print))).toBeLessThan(12);
  }
}, 120_000);

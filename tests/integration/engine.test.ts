import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import sharp from "sharp";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { restorationReportSchema } from "@/lib/domain/schemas/restoration-report";
import { PhotoRefusal } from "@/lib/imaging/decode/photo-refusal";
import { type RestoredPhoto, restorePhoto } from "@/lib/imaging/restore-photo";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { asSharp, pixelsOf, withDamage } from "@/bench/engine/degrade";
import { widestGap } from "@/bench/engine/metrics";
import { fetchPretrained } from "@/scripts/restore/fetch-pretrained";

const original = () => sharp("public/example/original.jpg");
const asPng = (image: Raster) => asSharp(image).png({ compressionLevel: 1 }).toBuffer();

beforeAll(async () => {
  execFileSync(process.execPath, ["scripts/build-worker.mjs"]);
  vi.stubEnv("PRETRAINED_MODELS", "true");
  await fetchPretrained();
});

describe("a damaged photo", () => {
  const progress: number[] = [];
  let upload: Buffer;
  let photo: RestoredPhoto<"jpg" | "png">;

  beforeAll(async () => {
    upload = await asPng(await withDamage(await pixelsOf(original().resize(401, 333)), 1));
    photo = await restorePhoto(upload, {
      formats: ["jpg", "png"],
      onProgress: (fraction) => progress.push(fraction),
    });
  });

  it.each([
    ["option1", 401, 333],
    ["option2", 401, 333],
    ["option3", 1604, 1332],
  ] as const)("gives %s in both formats at %i x %i", async (option, width, height) => {
    const { files, ...size } = photo.options[option];
    expect(size).toEqual({ width, height });
    expect(await sharp(files.png).metadata()).toMatchObject({ format: "png", width, height });
    expect(await sharp(files.jpg).metadata()).toMatchObject({ format: "jpeg", width, height });
  });

  it("reports rising progress and what it did", () => {
    expect(progress.length).toBeGreaterThan(3);
    expect(progress).toEqual([...new Set(progress)].sort((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
    expect(restorationReportSchema.parse(photo.report).repair.marks).toBeGreaterThan(5);
  });

  it("gives the same bytes for the same upload", async () => {
    const again = await restorePhoto(upload, { formats: ["png"] });
    for (const option of ["option1", "option2", "option3"] as const) {
      expect(Buffer.compare(again.options[option].files.png, photo.options[option].files.png)).toBe(
        0,
      );
    }
  });
});

it.each([
  ["a snapshot", 300, 200],
  ["a scan larger than the size damage is judged at", 2100, 420],
])("leaves option1 unchanged outside the damage map of %s", async (_, width, height) => {
  const damaged = await withDamage(await pixelsOf(original().resize(width, height)), 2);
  const photo = await restorePhoto(await asPng(damaged), { formats: ["png"] });
  const repaired = await pixelsOf(sharp(photo.options.option1.files.png));
  const map = await sharp(photo.damageMap).extractChannel(0).raw().toBuffer();

  const changed = map.filter((_, index) => widestGap(damaged, repaired, index) > 0);
  expect(new Set(changed)).toEqual(new Set([255]));
  const mapped = map.filter((level) => level === 255).length;
  expect(photo.report.repair.share).toBeCloseTo(mapped / map.length, 6);
});

it.each([
  [1, 1, 4, 4],
  [5, 3, 20, 12],
  [900, 6, 2400, 16],
  [2, 4000, 3, 6000],
  [7000, 9, 7000, 9],
])("restores a %i x %i picture and enlarges it to %i x %i", async (across, down, width, height) => {
  const upload = await original().resize(across, down, { fit: "fill" }).png().toBuffer();
  const { options, report } = await restorePhoto(upload, { formats: ["jpg"] });
  expect(options.option2).toMatchObject({ width: across, height: down });
  expect(options.option3).toMatchObject({ width, height });
  expect(restorationReportSchema.safeParse(report).error).toBeUndefined();
});

it("refuses a file that is no photo, as the decoder would", async () => {
  const refusal = restorePhoto(await readFile("package.json"), { formats: ["jpg"] });
  await expect(refusal).rejects.toBeInstanceOf(PhotoRefusal);
  await expect(refusal).rejects.toMatchObject({ reason: "unsupported" });
});

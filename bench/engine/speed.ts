import { execFile } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import type { Raster } from "@/lib/imaging/pixels/raster";
import { asSharp, pixelsOf, withDamage, withGrain } from "./degrade";
import type { Timing } from "./time-one";

const FLOOR_RUNS = 5;

/** A damaged, grainy 4:3 scan made from `photo`, the same in grey, and a guide for it. */
async function writeScan(photo: Raster, megapixels: number, file: string): Promise<void> {
  const width = Math.floor(Math.sqrt((megapixels * 1e6 * 4) / 3));
  const scan = await pixelsOf(asSharp(photo).resize(width, Math.floor((width * 3) / 4)));
  const damaged = withGrain(await withDamage(scan, 1), 3, 1);
  await asSharp(damaged).jpeg({ quality: 90 }).toFile(file);
  await asSharp(damaged).greyscale().jpeg({ quality: 90 }).toFile(`${file}.grey`);
  await asSharp(scan).resize(1200).jpeg().toFile(`${file}.guide`);
}

async function time(method: string, file: string, runs: number): Promise<Timing> {
  const command = ["--import", "tsx", "bench/engine/time-one.ts", method, file, String(runs)];
  return JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
}

/** Median time and peak memory from upload to three JPEGs, a row for each method. */
export async function measureSpeed(photo: Raster, megapixels: number, runs: number) {
  const folder = await mkdtemp(path.join(tmpdir(), "heirloom-bench-"));
  try {
    const file = path.join(folder, "scan.jpg");
    await writeScan(photo, megapixels, file);
    const floor = await time("floor", file, FLOOR_RUNS);
    const row = ({ seconds, peakMegabytes, longestStallMs }: Timing) => ({
      seconds: Number(seconds.toFixed(2)),
      "times the floor": Number((seconds / floor.seconds).toFixed(1)),
      "peak MB": peakMegabytes,
      "longest stall, ms": longestStallMs,
    });
    return {
      floor: row(floor),
      classical: row(await time("classical", file, 1)),
      engine: row(await time("engine", file, runs)),
      "with a guide": row(await time("guided", file, runs)),
      grey: row(await time("engine", `${file}.grey`, runs)),
      "grey, with colour": row(await time("colour", `${file}.grey`, runs)),
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}

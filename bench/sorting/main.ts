// npm run bench -- sorting <folders of photos>: how well copies and backs are told from photos.
import sharp from "sharp";
import { seededRandom } from "@/bench/engine/seeded-random";
import { fromSharp, type Raster } from "@/lib/imaging/pixels/raster";
import { mismatchOf, MOST_MISMATCH, shortlist } from "@/lib/imaging/sorting/find-copies";
import { type Likeness, likenessOf } from "@/lib/imaging/sorting/likeness";
import { LEAST_PAPER_SHARE, paperShareOf } from "@/lib/imaging/sorting/looks-like-back";
import { listPhotos, resolveFromUser } from "@/scripts/restore/list-photos";
import { drawnBack, enhanced, momentLater, resized, scannedAgain } from "./variants";

const VARIANTS = { enhanced, resized, scannedAgain, momentLater };
/** So many of the photos, evenly spread, get variants. */
const VARIED = 100;
const MISMATCHES = [0.5, 0.75, 1, 1.5, 2].map((factor) => factor * MOST_MISMATCH);
const PAPER_SHARES = [-0.1, -0.05, 0, 0.05, 0.1].map((step) => LEAST_PAPER_SHARE + step);

function read(file: string): Promise<Raster> {
  const small = sharp(file).resize(448, 448, { fit: "inside" });
  return fromSharp(small.flatten({ background: "white" }).toColourspace("srgb"));
}

function printCounts(
  scores: Record<string, number[]>,
  limits: number[],
  passes: (score: number, limit: number) => boolean,
): void {
  const rows = Object.entries(scores).map(([kind, all]) => {
    const counts = limits.map((limit) => [
      limit.toFixed(2),
      all.filter((score) => passes(score, limit)).length,
    ]);
    return { kind, of: all.length, ...Object.fromEntries(counts) };
  });
  console.table(rows);
}

const files = await listPhotos(process.argv.slice(2).map(resolveFromUser));
const random = seededRandom(1);
const mismatches: Record<string, number[]> = { nearestOther: [] };
const paperShares: Record<string, number[]> = { photo: [], drawnBack: [] };
const seen: (Likeness & { file: string })[] = [];

for (const [index, file] of files.entries()) {
  const picture = await read(file);
  const [likeness, paperShare] = [await likenessOf(picture), await paperShareOf(picture)];
  paperShares.photo.push(paperShare);
  if (paperShare >= LEAST_PAPER_SHARE) console.log(`Looks like a back: ${file}`);

  let nearest = Infinity;
  for (const other of shortlist(likeness, seen)) {
    const mismatch = mismatchOf(likeness, other);
    nearest = Math.min(nearest, mismatch);
    if (mismatch < 3 * MOST_MISMATCH)
      console.log(`Mismatch ${mismatch.toFixed(2)}: ${file} ${other.file}`);
  }
  mismatches.nearestOther.push(nearest);
  seen.push({ ...likeness, file });

  if (index % Math.ceil(files.length / VARIED) !== 0) continue;
  paperShares.drawnBack.push(await paperShareOf(await drawnBack(random)));
  for (const [kind, vary] of Object.entries(VARIANTS)) {
    const variant = await likenessOf(await vary(picture, random));
    (mismatches[kind] ??= []).push(mismatchOf(variant, likeness));
  }
}

console.log("Taken for a copy, by the most mismatch allowed:");
printCounts(mismatches, MISMATCHES, (score, limit) => score <= limit);
console.log("Taken for a back, by the least share of paper:");
printCounts(paperShares, PAPER_SHARES, (score, limit) => score >= limit);

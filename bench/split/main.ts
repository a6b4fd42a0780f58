// npm run bench -- split: how well prints are found on seeded album pages and phone shots.
import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import sharp from "sharp";
import { sum } from "@/lib/domain/numbers";
import { cutSize } from "@/lib/domain/prepare/cuts";
import { decodePhoto } from "@/lib/imaging/decode/decode-photo";
import { type Proposal, proposeCuts } from "@/lib/imaging/engine/layout/propose-cuts";
import { quantile } from "@/lib/imaging/pixels/measure";
import { type Raster, shrinkTo } from "@/lib/imaging/pixels/raster";
import { listPhotos, resolveFromUser } from "@/scripts/restore/list-photos";
import { type Background, BACKGROUNDS } from "./backgrounds";
import { cornerError, TOLERANCE } from "./corner-error";
import { makePage, makePhoneShot } from "./make-scenes";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "10000" },
    pages: { type: "string", default: "105" },
    shots: { type: "string", default: "60" },
  },
});
const [firstSeed, pageCount, shotCount] = [values.seed, values.pages, values.shots].map(Number);
if (![firstSeed, pageCount, shotCount].every((value) => Number.isInteger(value) && value >= 0)) {
  console.error(
    "Usage: npm run bench -- split [folders of single photos] [--seed n] [--pages n] [--shots n]",
  );
  process.exit(2);
}

const A4_AT_600_DPI = { width: 7016, height: 7016, fit: "inside" } as const;

const percent = (share: number) => `${(100 * share).toFixed(2)}%`;

function report(title: string, results: { background: Background; error: number }[]): void {
  console.log(`${title}, with every corner within ${percent(TOLERANCE)} of the longer side:`);
  for (const kind of [...BACKGROUNDS, "all"]) {
    const errors = results
      .filter(({ background }) => [background, "all"].includes(kind))
      .map(({ error }) => error)
      .sort((first, second) => first - second);
    const found = errors.filter((error) => error <= TOLERANCE).length;
    const median = percent(quantile(errors, 0.5));
    console.log(
      `  ${kind}: ${found} of ${errors.length} (${percent(found / errors.length)}), median error ${median}`,
    );
  }
}

const MISTAKES: Record<string, (proposal: Proposal) => boolean> = {
  "taken for a page": ({ photos }) => photos.length > 0,
  "taken for a negative": ({ isNegative }) => isNegative,
  "taken for torn pieces": ({ joins }) => joins !== undefined,
  cropped: ({ print }) => print !== null,
  turned: ({ turns }) => turns !== 0,
};

async function measureSingles(files: string[]): Promise<Raster[]> {
  const photos = [];
  const proposals: Proposal[] = [];
  for (const file of files) {
    const photo = await decodePhoto(await readFile(file));
    proposals.push(await proposeCuts(photo));
    photos.push(await shrinkTo(photo, 900));
  }
  for (const [mistake, isMade] of Object.entries(MISTAKES)) {
    const wrong = files.filter((_, at) => isMade(proposals[at]));
    console.log(
      [`Single photos ${mistake}: ${wrong.length} of ${files.length}`, ...wrong].join("\n  "),
    );
  }
  return photos;
}

async function measurePages(photos: Raster[]): Promise<void> {
  const results = [];
  const times = [];
  let miscounted = 0;
  for (let seed = firstSeed; seed < firstSeed + pageCount; seed++) {
    const page = await makePage(seed, photos);
    const image = await decodePhoto(page.jpeg);
    const started = performance.now();
    const { photos: cuts } = await proposeCuts(image);
    times.push(performance.now() - started);
    if (cuts.length !== page.prints.length) miscounted++;
    for (const { corners } of page.prints)
      results.push({ background: page.background, error: cornerError(corners, cuts, page) });
  }
  report("Photos on pages", results);
  console.log(
    `  pages with a wrong count: ${miscounted} of ${pageCount}; ${Math.round(sum(times) / times.length)} ms a page`,
  );
}

async function measureShots(photos: Raster[]): Promise<void> {
  const results = [];
  const aspectErrors: number[] = [];
  for (let seed = firstSeed; seed < firstSeed + shotCount; seed++) {
    const shot = await makePhoneShot(seed, photos);
    const [{ corners, aspect }] = shot.prints;
    const { print } = await proposeCuts(await decodePhoto(shot.jpeg));
    const error = cornerError(corners, print ? [print] : [], shot);
    results.push({ background: shot.background, error });
    if (!print || error > TOLERANCE) continue;
    const { width, height } = cutSize(print, shot);
    aspectErrors.push(Math.abs(width / height / aspect - 1));
  }
  report("Phone shots", results);
  aspectErrors.sort((first, second) => first - second);
  const [median, worst] = [0.5, 1].map((share) => percent(quantile(aspectErrors, share)));
  console.log(`  error in the proportions of those found: median ${median}, worst ${worst}`);
}

async function measureSpeed(photos: Raster[]): Promise<void> {
  const { jpeg } = await makePage(firstSeed, photos);
  const file = await sharp(jpeg).resize(A4_AT_600_DPI).jpeg({ quality: 90 }).toBuffer();
  const started = performance.now();
  const scan = await decodePhoto(file);
  const decoded = performance.now();
  await proposeCuts(scan);
  const [decoding, proposing] = [decoded - started, performance.now() - decoded].map(Math.round);
  console.log(`An A4 scan at 600 dpi: ${decoding} ms to decode, ${proposing} ms to propose`);
}

const examples = ["public/example/before.jpg", "public/example/original.jpg"];
const photos = await measureSingles(
  positionals.length ? await listPhotos(positionals.map(resolveFromUser)) : examples,
);
if (pageCount > 0) await measurePages(photos);
if (shotCount > 0) await measureShots(photos);
await measureSpeed(photos);

import { sum } from "@/lib/domain/numbers";
import type { RestorationReport } from "@/lib/domain/results/report";
import { longSideOf } from "@/lib/domain/size";
import { lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { shapeOf } from "@/lib/imaging/pixels/shape";
import { type Blob, blobsOf, lumpsOf } from "@/lib/imaging/studio/things/split-repairs";
import { SMALLEST_THING } from "../detect/belongings";
import { MOST_SUGGESTIONS, outlineOf } from "./suggestions";

/**
 * What is asked about, chosen on the prints of training/validation.tsv: its mean change in levels,
 * and how many times longer than wide the part that went may be.
 */
const WORTH_ASKING = { change: 15, slenderness: 3 };

type Removal = RestorationReport["removals"][number];

/** All of one size. */
interface Evidence {
  scan: Raster;
  repaired: Raster;
  damageMap: Raster;
  chance: Raster;
  /** Where it is not known, any place may be a person's. */
  people: Raster | null;
}

interface Question {
  blob: Blob;
  /** Of being damage. */
  chance: number;
  doubt: number;
}

function weigh(blob: Blob, { scan, repaired, chance, people }: Evidence): Question | undefined {
  const { pixels, arms } = blob;
  const side = Math.sqrt(pixels.length) / longSideOf(scan);
  const isOnPerson = !people || sum(pixels.map((at) => people.data[at] - 128)) > 0;
  if (side < SMALLEST_THING || !isOnPerson) return undefined;

  const changes = pixels.map((at) =>
    Math.abs(lumaAt(scan.data, at * 3) - lumaAt(repaired.data, at * 3)),
  );
  const change = sum(changes) / pixels.length;
  if (change < WORTH_ASKING.change) return undefined;
  const gone = shapeOf(
    scan,
    pixels.filter((_, at) => changes[at] >= change),
  );
  if (gone.length > WORTH_ASKING.slenderness * gone.width) return undefined;

  const damageChance =
    sum(pixels.map((index, at) => changes[at] * chance.data[index])) / sum(changes) / 255;
  // Real things are bold and large for how sure the detector was, and few cracks meet in them.
  const doubt = ((1 - damageChance) * change * side) / (1 + arms / 2);
  return { blob, chance: Number(damageChance.toFixed(2)), doubt };
}

/** The large, compact repairs on people, the likeliest to have been real first. */
export function removalsOf(evidence: Evidence): Removal[] {
  const { damageMap } = evidence;
  const { width, height } = damageMap;
  const blobs = blobsOf(damageMap);
  const lumps = lumpsOf(damageMap, blobs);
  const questions = blobs
    .flatMap((blob) => weigh(blob, evidence) ?? [])
    .sort((first, second) => second.doubt - first.doubt);

  const byThing = new Map<number[], Question>();
  for (const question of questions) {
    const { middle, pixels } = question.blob;
    const thing = lumps.find((lump) => lump.includes(middle)) ?? pixels;
    if (!byThing.has(thing)) byThing.set(thing, question);
  }
  return [...byThing].slice(0, MOST_SUGGESTIONS).map(([thing, { chance, blob }]) => ({
    chance,
    outline: outlineOf(thing, damageMap),
    middle: [
      ((blob.middle % width) + 0.5) / width,
      (Math.floor(blob.middle / width) + 0.5) / height,
    ],
  }));
}

import { sum } from "@/lib/domain/numbers";
import type { RestorationReport } from "@/lib/domain/results/report";
import { longSideOf } from "@/lib/domain/size";
import { lumaAt, type Raster } from "@/lib/imaging/pixels/raster";
import { shapeOf } from "@/lib/imaging/pixels/shape";
import { type Blob, blobsOf } from "@/lib/imaging/studio/things/split-repairs";
import { MOST_SUGGESTIONS, outlineOf } from "./suggestions";

/**
 * What is asked about, chosen on the prints of training/validation.tsv: its side as a share of the
 * photo's, its mean change in levels, and how many times longer than wide the part that went may be.
 */
const WORTH_ASKING = { side: 0.011, change: 15, slenderness: 3 };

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

function weigh(
  { pixels, middle, arms }: Blob,
  { scan, repaired, chance, people }: Evidence,
): { removal: Removal; doubt: number } | undefined {
  const side = Math.sqrt(pixels.length) / longSideOf(scan);
  const isOnPerson = !people || sum(pixels.map((at) => people.data[at] - 128)) > 0;
  if (side < WORTH_ASKING.side || !isOnPerson) return undefined;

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
  const { width, height } = scan;
  return {
    // Real things are bold and large for how sure the detector was, and few cracks meet in them.
    doubt: ((1 - damageChance) * change * side) / (1 + arms / 2),
    removal: {
      chance: Number(damageChance.toFixed(2)),
      outline: outlineOf(pixels, scan),
      middle: [((middle % width) + 0.5) / width, (Math.floor(middle / width) + 0.5) / height],
    },
  };
}

/** The large, compact repairs on people, the likeliest to have been real first. */
export function removalsOf(evidence: Evidence): Removal[] {
  return blobsOf(evidence.damageMap)
    .flatMap((blob) => weigh(blob, evidence) ?? [])
    .sort((first, second) => second.doubt - first.doubt)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ removal }) => removal);
}

import type { RestorationReport } from "@/lib/domain/results/report";
import { cropBetween, type CropBox, WHOLE_CROP } from "./adjustments";
import type { SmallChange } from "./edit-change";
import type { Edits } from "./edits";

type Offering = Pick<RestorationReport, "offers"> | null;

export interface OneTapEdit {
  name: "backdrop" | "border";
  isMade: boolean;
  /** Makes it, or takes it back. */
  change: SmallChange;
}

/** The crops on either side of a tap on Trim the Border. The edits keep only the second. */
export interface Trimmed {
  before: CropBox | null;
  after: CropBox;
}

/** Of a side. Crops that differ by less are one. */
const HAIRLINE = 0.001;

const sidesOf = ({ left, top, width, height }: CropBox) => [left, top, left + width, top + height];

function isSameCrop(first: CropBox, second: CropBox): boolean {
  const others = sidesOf(second);
  return sidesOf(first).every((side, at) => Math.abs(side - others[at]) < HAIRLINE);
}

/** Brings back nothing that she has cropped away. Null if no border is left to trim. */
export function trimmingOf(report: Offering, crop: CropBox | null): SmallChange | null {
  const trim = report?.offers.trim;
  if (!trim) return null;
  const [hers, ours] = [sidesOf(crop ?? WHOLE_CROP), sidesOf(trim)];
  const [left, top] = [0, 1].map((side) => Math.max(hers[side], ours[side]));
  const [right, bottom] = [2, 3].map((side) => Math.min(hers[side], ours[side]));
  if (left >= right || top >= bottom) return null;
  const overlap = cropBetween([left, top], [right, bottom]);
  return crop && isSameCrop(overlap, crop) ? null : { crop: overlap };
}

export function oneTapEditsOf(
  report: Offering,
  { isBackdropEvened, crop }: Edits,
  trimmed?: Trimmed,
): OneTapEdit[] {
  const edits: OneTapEdit[] = [];
  if (report?.offers.evenBackdrop)
    edits.push({
      name: "backdrop",
      isMade: isBackdropEvened,
      change: { isBackdropEvened: !isBackdropEvened },
    });

  const trimming = trimmingOf(report, crop);
  if (trimming) edits.push({ name: "border", isMade: false, change: trimming });
  // A crop that looks like ours may have replaced one of hers, so only a known tap is undone.
  else if (trimmed && crop && isSameCrop(trimmed.after, crop))
    edits.push({ name: "border", isMade: true, change: { crop: trimmed.before } });
  return edits;
}

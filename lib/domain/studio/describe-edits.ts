import { countOf } from "@/lib/domain/plural";
import { describeWork, type RestorationReport } from "@/lib/domain/results/report";
import { framingOf, isAdjusted, toningOf } from "./adjustments";
import { type Brush, type Edits, strokesOf } from "./edits";
import type { ResultSizes } from "@/lib/domain/replies/photos";
import type { TouchUpState } from "@/lib/domain/replies/studio";

const REBUILT_APART =
  "The Rebuilt version is a generative AI's picture, with the faces of your print. It does not change Repaired, Restored or Enhanced.";

/** Rounded down, so that a repaired photo is never called 100% untouched. */
export function describeUntouched(repairedShare: number): string {
  return `We left ${Math.floor((1 - repairedShare) * 1000) / 10}% of your photo untouched.`;
}

function describeColour(edits: Edits, sizes: ResultSizes, engineText: string): string {
  const { colourStrength } = edits;
  if (sizes.option2?.hasAddedColour)
    return "At your request, a generative AI added color to the Restored and Enhanced versions. The colors are its guess.";
  if (colourStrength === 0) return "You turned the color correction off.";
  return colourStrength === 100
    ? engineText
    : `${engineText} You set this to ${colourStrength}% strength.`;
}

function describeStrokes(edits: Edits, hasPastedParts: boolean): string {
  const { strokes } = edits;
  const added = (brush: Brush, name: string): string | false => {
    const count = strokesOf(brush, strokes).length;
    return count > 0 && `You added ${countOf(count, `${name} stroke`)}.`;
  };
  const sentences = [
    added("mend", "Mend"),
    added("copy", "Copy"),
    added("keep", "Keep"),
    hasPastedParts &&
      edits.keepsPastedParts &&
      "At your request, a generative AI guessed parts or colors of the photo.",
    edits.isBackdropEvened && "You evened the backdrop.",
    isAdjusted(framingOf(edits)) && "You cropped or turned the photo.",
    isAdjusted(toningOf(edits)) && "You adjusted its light or tone.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The rows of "What was restored?", kept true after the customer's own changes. */
export function describeEditedWork(
  report: RestorationReport,
  { edits, sizes, hasPastedParts }: Pick<TouchUpState, "edits" | "sizes" | "hasPastedParts">,
): ReturnType<typeof describeWork> {
  const wasNegative = edits.isNegative ?? report.colour.wasNegative;
  const rows = describeWork({ ...report, colour: { ...report.colour, wasNegative } }).map(
    ({ label, detail }) => {
      if (label === "Color correction")
        return { label, detail: describeColour(edits, sizes, detail) };
      if (label === "Contrast enhancement" && edits.colourStrength < 100)
        return {
          label,
          detail: `It follows the color correction, which you set to ${edits.colourStrength}%.`,
        };
      return { label, detail };
    },
  );
  const strokes = describeStrokes(edits, hasPastedParts);
  if (strokes) rows.push({ label: "Your touch-ups", detail: strokes });
  if (sizes.rebuilt) rows.push({ label: "Rebuilt by AI", detail: REBUILT_APART });
  return rows;
}

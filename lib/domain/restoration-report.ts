import type { z } from "zod";
import { formatCount } from "./numbers";
import type { restorationReportSchema } from "./schemas/restoration-report";

export type RestorationReport = z.infer<typeof restorationReportSchema>;
type Measured = RestorationReport["contrast"];

/** Smaller changes than these cannot be seen, so we do not claim them. */
const VISIBLE = { contrastGain: 0.05, noiseLevels: 0.8, noiseCut: 0.15, sharpnessGain: 0.03 };

const gain = ({ before, after }: Measured) => (before > 0 ? after / before - 1 : 0);
const percent = (fraction: number) => `${Math.round(fraction * 100)}%`;

function describeRepair({ share, marks }: RestorationReport["repair"]): string {
  if (marks === 0) return "We found no scratches, creases or dust to repair.";
  const count = marks === 1 ? "1 mark" : `${formatCount(marks)} marks`;
  const extent = share < 0.01 ? "less than 1%" : `about ${percent(share)}`;
  return `We repaired ${count} of damage, covering ${extent} of the photo.`;
}

function describeColour({ condition, cast }: RestorationReport["colour"]): string {
  if (condition === "healthy") return "The colors have kept well, so we left them as they are.";
  if (condition === "monochrome") {
    const kind = "This is a black-and-white or sepia photo, so we added no color.";
    return cast ? `${kind} We eased its ${cast} tint.` : kind;
  }
  return cast
    ? `The colors had faded and turned ${cast}. We brought them back into balance.`
    : "The colors had faded. We made them richer again.";
}

function describeContrast(contrast: Measured): string {
  if (gain(contrast) < VISIBLE.contrastGain)
    return "The light and dark tones needed little or no change.";
  return `The photo looked flat, so we widened its range from dark to light by ${percent(gain(contrast))}.`;
}

function describeNoise(noise: Measured): string {
  if (noise.before < VISIBLE.noiseLevels) return "There was hardly any grain to remove.";
  if (-gain(noise) < VISIBLE.noiseCut)
    return "We left the fine grain much as it was, to keep the detail.";
  return `We reduced grain and speckle by about ${percent(-gain(noise))}.`;
}

function describeSharpness({ sharpness, enlargement }: RestorationReport): string {
  const edges =
    gain(sharpness) < VISIBLE.sharpnessGain
      ? "We left the edges about as sharp as they were."
      : "We made soft edges crisper.";
  const times = Number(enlargement.toFixed(1));
  if (times === 1) return edges;
  return `${edges} The Enhanced version is ${times === 2 ? "twice" : `${times} times`} as wide and tall.`;
}

/** The rows of the "What was restored?" panel. */
export function describeWork(report: RestorationReport): { label: string; detail: string }[] {
  return [
    { label: "Damage repair", detail: describeRepair(report.repair) },
    { label: "Color correction", detail: describeColour(report.colour) },
    { label: "Contrast enhancement", detail: describeContrast(report.contrast) },
    { label: "Noise reduction", detail: describeNoise(report.noise) },
    { label: "Sharpness improvement", detail: describeSharpness(report) },
  ];
}

/** What an artist could do better; empty when there is nothing to own up to. */
export function describeConcerns({ unmended }: RestorationReport): string[] {
  const concerns = [];
  if (unmended.largeLoss) {
    concerns.push(
      "Part of this photo seems to be missing or badly worn. We cannot know what was there, " +
        "so that area may look blurred or still damaged.",
    );
  }
  if (unmended.damageAcrossFace) {
    concerns.push(
      "Damage seems to cross a face. Please look closely to check that the person still looks right.",
    );
  }
  return concerns;
}

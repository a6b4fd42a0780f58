import type { z } from "zod";
import {
  type restorationReportSchema,
  type suggestionSchema,
  type verdictSchema,
} from "@/lib/domain/schemas/restoration-report";
import { formatCount } from "@/lib/domain/numbers";

export type RestorationReport = z.infer<typeof restorationReportSchema>;
export type Suggestion = z.infer<typeof suggestionSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type Place = Verdict["places"][number];
export type Feature = Verdict["guessedFeatures"][number];
type Measured = RestorationReport["contrast"];

/** Smaller changes than these cannot be seen, so we do not claim them. */
const VISIBLE = { contrastGain: 0.05, noiseLevels: 0.8, noiseCut: 0.15, sharpnessGain: 0.03 };

const gain = ({ before, after }: Measured) => (before > 0 ? after / before - 1 : 0);
const percent = (fraction: number) => `${Math.round(fraction * 100)}%`;

const listed = (items: string[]) => new Intl.ListFormat("en").format(items);

function describeRepair({ repair: { share, marks }, suggestions }: RestorationReport): string {
  if (marks === 0) {
    return suggestions.length > 0
      ? "We saw nothing that was surely damage, so we repaired nothing."
      : "We found no scratches, creases or dust to repair.";
  }
  const count = marks === 1 ? "1 mark" : `${formatCount(marks)} marks`;
  const extent = share < 0.01 ? "less than 1%" : `about ${percent(share)}`;
  return `We repaired ${count} of damage, covering ${extent} of the photo.`;
}

export const MADE_POSITIVE =
  "This is a negative, so we made the Restored and Enhanced versions positive.";

/** Between these chances the shop asks whether it has a negative. */
const NEGATIVE_DOUBT = { from: 0.1, to: 0.9 };

export function isUnsureOfNegative({ negativeChance = 0 }: RestorationReport): boolean {
  return negativeChance > NEGATIVE_DOUBT.from && negativeChance < NEGATIVE_DOUBT.to;
}

function describeColour({ condition, cast, hadStains }: RestorationReport["colour"]): string {
  if (condition === "healthy") {
    return hadStains
      ? "The colors have kept well, so we only eased its stains."
      : "The colors have kept well, so we left them as they are.";
  }
  if (condition === "monochrome") {
    const kind = "This is a black-and-white or toned photo, so we added no color.";
    const work = [cast && `We eased its ${cast} tint.`, hadStains && "We evened out its stains."];
    return [kind, ...work].filter(Boolean).join(" ");
  }
  const fading = cast
    ? `The colors had faded and turned ${cast}. We brought them back into balance.`
    : "The colors had faded. We made them richer again.";
  return hadStains ? `${fading} We also eased its stains.` : fading;
}

function describeColourWork({ colour, redEyes }: RestorationReport): string {
  const eyes = redEyes === 1 ? "a red eye" : `${redEyes} red eyes`;
  const work = [
    colour.wasNegative && MADE_POSITIVE,
    describeColour(colour),
    redEyes > 0 && `We darkened ${eyes}.`,
  ];
  return work.filter(Boolean).join(" ");
}

function describeContrast(contrast: Measured): string {
  if (gain(contrast) < VISIBLE.contrastGain)
    return "The light and dark tones needed little or no change.";
  return `The photo looked flat, so we widened its range from dark to light by ${percent(gain(contrast))}.`;
}

function describeNoise({ noise, removedPattern, evenedWear }: RestorationReport): string {
  if (removedPattern) return "We took out the pattern of the paper or of the printer's dots.";
  if (evenedWear) return "We evened out mottle, rough paper and faint marks.";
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
    { label: "Damage repair", detail: describeRepair(report) },
    { label: "Color correction", detail: describeColourWork(report) },
    { label: "Contrast enhancement", detail: describeContrast(report.contrast) },
    { label: "Noise reduction", detail: describeNoise(report) },
    { label: "Sharpness improvement", detail: describeSharpness(report) },
  ];
}

const FEATURE_NAMES: Record<Feature, string> = {
  eye: "an eye",
  nose: "the nose",
  mouth: "the mouth",
};
const named = (features: Feature[]) => listed(features.map((feature) => FEATURE_NAMES[feature]));
/** More places than this are not worth naming one by one. */
const MOST_PLACES_NAMED = 3;

function describeWhere(places: Place[]): string {
  return places.length > MOST_PLACES_NAMED ? "in several places" : `at the ${listed(places)}`;
}

function describePlaces(places: Place[]): string {
  return `Look closely ${describeWhere(places)}: there we left marks that may be damage, or had to guess what was missing.`;
}

/** What the customer should check, or an artist could do better; empty for a finished photo. */
export function describeConcerns({ unmended, verdict }: RestorationReport): string[] {
  const { state, places, guessedFeatures, lostFeatures } = verdict;
  const concerns = [];
  if (state === "needs_artist") {
    concerns.push(
      "Part of this photo seems to be missing or badly worn. We cannot know what was there, " +
        "so that area may look blurred or still damaged.",
    );
  } else if (places.length > 0) {
    concerns.push(describePlaces(places));
  }
  if (lostFeatures.length > 0) {
    concerns.push(
      `On a face, ${named(lostFeatures)} had to be painted over. What you see there now is a guess, and may be only a blur.`,
    );
  } else if (guessedFeatures.length > 0) {
    concerns.push(
      `On a face, we had to guess part of ${named(guessedFeatures)}. Please check that the person still looks right.`,
    );
  } else if (unmended.damageAcrossFace) {
    concerns.push(
      "Damage seems to cross a face. Please look closely to check that the person still looks right.",
    );
  }
  return concerns;
}

/** For lists and thumbnails. */
export const VERDICT_LABELS: Record<Verdict["state"], string> = {
  finished: "Finished",
  nearly_finished: "Nearly finished",
  needs_artist: "Needs help",
};

export const VERDICT_TITLES: Record<Verdict["state"], string> = {
  ...VERDICT_LABELS,
  needs_artist: "This photo needs an artist or a rebuild",
};

interface Summary {
  tone: "good" | "plain" | "warn";
  title: string | null;
  detail: string;
}

/** The gravest of the concerns, in a few words. */
function worstOf({ verdict, unmended }: RestorationReport): string | undefined {
  const { state, places, guessedFeatures, lostFeatures } = verdict;
  if (lostFeatures.length > 0) return `We had to paint over ${named(lostFeatures)}.`;
  if (state === "needs_artist") return "Part of it is missing or badly worn.";
  if (guessedFeatures.length > 0) return `We had to guess part of ${named(guessedFeatures)}.`;
  if (unmended.damageAcrossFace) return "Damage crossed a face, so please look at it.";
  return places.length > 0 ? `Look closely ${describeWhere(places)}.` : undefined;
}

/** The verdict as one line. */
export function summarise(report: RestorationReport): Summary {
  const { state } = report.verdict;
  const [title, worst] = [state && VERDICT_TITLES[state], worstOf(report)];
  if (state === "needs_artist")
    return { tone: "warn", title: "This photo needs more help", detail: worst! };
  if (hasHardlyChanged(report))
    return {
      tone: "warn",
      title: "This photo has hardly changed",
      detail: worst ?? "We found little to mend.",
    };
  if (worst) return { tone: "plain", title, detail: worst };
  const detail =
    report.repair.marks > 0 ? "We mended the damage that we found." : "We found no damage to mend.";
  return { tone: "good", title, detail };
}

export const WITHOUT_DINOV2 =
  "This photo was repaired without DINOv2, the model that helps us tell damage from picture. More damage may remain, and more detail may be lost.";

/** So that nobody pays for a photo that looks as it did. */
export function hasHardlyChanged({
  repair,
  colour,
  contrast,
  removedPattern,
  evenedWear,
  redEyes,
}: RestorationReport): boolean {
  const isRecoloured =
    colour.condition === "faded" || colour.cast || colour.hadStains || colour.wasNegative;
  return (
    repair.share < 0.002 &&
    !isRecoloured &&
    !removedPattern &&
    !evenedWear &&
    redEyes === 0 &&
    gain(contrast) < 2 * VISIBLE.contrastGain
  );
}

/** How many faces are shown before and after, without a watermark. */
export const MAX_FACES_SHOWN = 4;

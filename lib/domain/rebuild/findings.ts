import type { z } from "zod";
import { countOf } from "@/lib/domain/plural";
import type { rebuildFindings } from "@/lib/domain/replies/rebuild";

export type RebuildFindings = z.infer<typeof rebuildFindings>;
export type FaceOutcome = RebuildFindings["faces"][number]["outcome"];

export const REBUILD_REFUSALS = {
  other_photo: "That picture is of another photo, so we did not use it.",
  other_person: "That picture shows another person's face, so we did not use it.",
};
export type RebuildRefusal = keyof typeof REBUILD_REFUSALS;

export const WHY_NOT_PUT_BACK: Record<Exclude<FaceOutcome, "put_back">, string> = {
  too_small: "It is too small in your print, so this face is the AI's guess.",
  lost: "Too little of it shows in your print, so this face is the AI's guess.",
  other_person: "The AI drew someone else here, and we could not put the face back.",
  missing: "We found no face here in the AI's picture, so we could not put it back.",
};

function describeFound(count: number, guessed: number): string {
  if (count === 0) return "We found no face to put back. If there is one, it is the AI's guess.";
  if (guessed > 0)
    return count === 1
      ? "We could not put the face back."
      : `We could not put back ${guessed} of the ${countOf(count, "face")}.`;
  return count === 1
    ? "The face has the shape and features of the print's."
    : `The ${count} faces that we found have the shapes and features of the print's.`;
}

export function describeFaces({ faces }: RebuildFindings, likeness = 100): string {
  const guessed = faces.filter(({ outcome }) => outcome !== "put_back").length;
  const found = describeFound(faces.length, guessed);
  if (likeness === 100 || guessed === faces.length) return found;
  const chosen = `You chose ${likeness}% of the print's shape and features. The rest is the AI's guess.`;
  return guessed > 0 ? `${found} ${chosen}` : chosen;
}

export function describeInvented({ inventedShare }: RebuildFindings): string {
  const percent = Math.round(100 * inventedShare);
  return percent < 1
    ? "The AI redrew the picture, and added little that the print lacks."
    : `The AI redrew the picture, and made up about ${percent}% of it.`;
}

export function describeRebuild(outcome: RebuildFindings | { refusal: RebuildRefusal }): string {
  if ("refusal" in outcome) return REBUILD_REFUSALS[outcome.refusal];
  return `Rebuilt by AI. ${describeFaces(outcome)} ${describeInvented(outcome)}`;
}

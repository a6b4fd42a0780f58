// A yes is a stroke among the edits. A no changes nothing, so only this browser remembers it.
import { readDismissal, writeDismissal } from "@/lib/client/ui/use-dismissal";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Edits, Stroke } from "@/lib/domain/studio/edits";
import { type Question, questionsOf } from "@/lib/domain/studio/suggestions";

const keyOf = (photoId: string): string => `declined-questions:${photoId}`;
const declinedOf = (photoId: string): string[] => readDismissal(keyOf(photoId))?.split(" ") ?? [];

export function declineQuestion(photoId: string, { id }: Stroke): void {
  writeDismissal(keyOf(photoId), [...new Set([...declinedOf(photoId), id])].join(" "));
}

export function openQuestionsOf(
  photo: Restoration,
  { strokes }: Edits,
  kind?: Question["kind"],
): Question[] {
  const answered = [...strokes.map(({ id }) => id), ...declinedOf(photo.id)];
  return questionsOf(photo.report, photo).filter(
    (question) =>
      question.kind === (kind ?? question.kind) && !answered.includes(question.stroke.id),
  );
}

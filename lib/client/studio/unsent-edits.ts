// Touch-ups that the server has not confirmed, kept through a reload or a new sign-in.
// A browser may refuse the store, and then they last as long as the page.
import { tryStorage } from "@/lib/client/ui/browser-storage";
import type { SmallChange } from "@/lib/domain/studio/edit-change";
import type { Stroke } from "@/lib/domain/studio/edits";

const keyOf = (photoId: string): string => `unsent-edits:${photoId}`;

/** Earlier releases kept a bare list. */
type Draft = { changes: SmallChange[] } | SmallChange[];

/** In those, Mend spared what looked sound and Take Back took all that was joined. */
function asPainted(stroke: Stroke): Stroke {
  if (stroke.brush === "mend") return { ...stroke, isGentle: true };
  return stroke.isWholeRepair ? { ...stroke, includesJoined: true } : stroke;
}

function changesIn(draft: Draft): SmallChange[] {
  if (!Array.isArray(draft)) return draft.changes;
  return draft.map((change) => ({ ...change, addStrokes: change.addStrokes?.map(asPainted) }));
}

export function readUnsentEdits(photoId: string): SmallChange[] {
  return (
    tryStorage(() => changesIn(JSON.parse(sessionStorage.getItem(keyOf(photoId)) ?? "[]"))) ?? []
  );
}

export function keepUnsentEdits(photoId: string, changes: SmallChange[]): void {
  tryStorage(() => {
    sessionStorage.removeItem(keyOf(photoId));
    if (changes.length > 0) sessionStorage.setItem(keyOf(photoId), JSON.stringify({ changes }));
  });
}

// Touch-ups that the server has not confirmed, kept through a reload or a new sign-in.
// A browser may refuse the store, and then they last as long as the page.
import type { SmallChange } from "@/lib/domain/studio/edit-change";

const keyOf = (photoId: string): string => `unsent-edits:${photoId}`;

export function readUnsentEdits(photoId: string): SmallChange[] {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(photoId)) ?? "[]");
  } catch {
    return [];
  }
}

export function keepUnsentEdits(photoId: string, changes: SmallChange[]): void {
  try {
    sessionStorage.removeItem(keyOf(photoId));
    if (changes.length > 0) sessionStorage.setItem(keyOf(photoId), JSON.stringify(changes));
  } catch {
    // Storage is full or switched off.
  }
}

// Touch-ups that the server has not confirmed, kept through a reload or a new sign-in.
// A browser may refuse the store, and then they last as long as the page.
import { tryStorage } from "@/lib/client/ui/browser-storage";
import type { SmallChange } from "@/lib/domain/studio/edit-change";

const keyOf = (photoId: string): string => `unsent-edits:${photoId}`;

export function readUnsentEdits(photoId: string): SmallChange[] {
  return tryStorage(() => JSON.parse(sessionStorage.getItem(keyOf(photoId)) ?? "[]")) ?? [];
}

export function keepUnsentEdits(photoId: string, changes: SmallChange[]): void {
  tryStorage(() => {
    sessionStorage.removeItem(keyOf(photoId));
    if (changes.length > 0) sessionStorage.setItem(keyOf(photoId), JSON.stringify(changes));
  });
}

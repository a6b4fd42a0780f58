import { useState } from "react";
import { tryStorage } from "./browser-storage";

/** The id of the notice of this kind that she has last read, which the browser remembers. */
export function useDismissal(key: string): [string | null, (id: string) => void] {
  const [dismissed, setDismissed] = useState(
    () => tryStorage(() => localStorage.getItem(key)) ?? null,
  );
  function dismiss(id: string): void {
    setDismissed(id);
    // Without storage, the notice returns on the next visit.
    tryStorage(() => localStorage.setItem(key, id));
  }
  return [dismissed, dismiss];
}

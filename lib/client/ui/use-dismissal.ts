import { useState } from "react";
import { tryStorage } from "./browser-storage";

export function readDismissal(key: string): string | null {
  return tryStorage(() => localStorage.getItem(key)) ?? null;
}

/** Without storage, the notice returns on the next visit. */
export function writeDismissal(key: string, id: string): void {
  tryStorage(() => localStorage.setItem(key, id));
}

/** The id of the notice of this kind that she has last read, which the browser remembers. */
export function useDismissal(key: string): [string | null, (id: string) => void] {
  const [dismissed, setDismissed] = useState(() => readDismissal(key));
  function dismiss(id: string): void {
    setDismissed(id);
    writeDismissal(key, id);
  }
  return [dismissed, dismiss];
}

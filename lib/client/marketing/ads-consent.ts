import { useSyncExternalStore } from "react";
import { tryStorage } from "@/lib/client/ui/browser-storage";

export type AdsConsent = "granted" | "denied" | "unasked";

const STORAGE_KEY = "ads_consent";
const listeners = new Set<() => void>();
/** Holds the answer for this page where the browser refuses storage. */
let unsaved: AdsConsent = "unasked";

function readConsent(): AdsConsent {
  const saved = tryStorage(() => localStorage.getItem(STORAGE_KEY));
  return saved === "granted" || saved === "denied" ? saved : unsaved;
}

export function setAdsConsent(consent: AdsConsent): void {
  try {
    localStorage.setItem(STORAGE_KEY, consent);
  } catch {
    unsaved = consent;
  }
  listeners.forEach((notify) => notify());
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  addEventListener("storage", notify);
  return () => {
    listeners.delete(notify);
    removeEventListener("storage", notify);
  };
}

/** Null on the server, which cannot know. */
export function useAdsConsent(): AdsConsent | null {
  return useSyncExternalStore(subscribe, readConsent, () => null);
}

import { useCallback, useEffect, useLayoutEffect } from "react";
import { tryStorage } from "@/lib/client/ui/browser-storage";

interface Place {
  top: number;
  /** Of the element that gets the focus back. */
  focusId?: string;
}

/**
 * Returns her to where she was on a long screen. The browser cannot, since it scrolls before the
 * screen is drawn again. Call the result just before leaving.
 */
export function useKeptPlace(name: string): (focusId?: string) => void {
  const key = `place:${name}`;
  const keep = useCallback(
    (focusId?: string) => {
      const place: Place = { top: scrollY, focusId };
      tryStorage(() => sessionStorage.setItem(key, JSON.stringify(place)));
    },
    [key],
  );

  useLayoutEffect(() => {
    const place = tryStorage((): Place | null => JSON.parse(sessionStorage.getItem(key) ?? "null"));
    if (!place) return;
    sessionStorage.removeItem(key);
    scrollTo({ top: place.top, behavior: "instant" });
    if (place.focusId) document.getElementById(place.focusId)?.focus({ preventScroll: true });
  }, [key]);

  useEffect(() => {
    const onLeave = (): void => keep();
    addEventListener("pagehide", onLeave);
    return () => removeEventListener("pagehide", onLeave);
  }, [keep]);

  return keep;
}

import { usePathname } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import { sharedAlbumPath } from "@/lib/domain/albums/sharing";
import type { SharedAlbumPhoto } from "@/lib/domain/replies/albums";

const KEY_STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export interface Slideshow {
  index: number;
  pathOf(index: number): string;
  /** Does nothing beyond either end. */
  show(index: number): void;
}

function isMeantForSlides(event: KeyboardEvent): boolean {
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  // A held key would write to the history faster than Safari allows.
  if (isShortcut || event.repeat || event.defaultPrevented) return false;
  return document.querySelector("[role=dialog]") === null;
}

/** The address names the photo on screen, so that a reload, or Back from another page, finds it. */
export function useSlideshow(token: string, photos: SharedAlbumPhoto[]): Slideshow {
  const pathOf = (index: number): string => sharedAlbumPath(token, photos[index]?.id);
  // Next follows the address a moment late, which would lose the second of two quick taps.
  const [path, setPath] = useState(usePathname());
  const index = Math.max(
    0,
    photos.findIndex((_, place) => pathOf(place) === path),
  );

  function show(next: number): void {
    if (!photos[next]) return;
    setPath(pathOf(next));
    history.replaceState(null, "", pathOf(next));
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const step = KEY_STEPS[event.key];
    if (step && isMeantForSlides(event)) show(index + step);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);

  return { index, pathOf, show };
}

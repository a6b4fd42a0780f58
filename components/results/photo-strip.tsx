"use client";

import { type ReactElement, useEffect, useRef } from "react";
import { CoverBadge } from "@/components/studio/generated-badge";
import { Thumbnail } from "@/components/ui/thumbnail";
import { nameOf } from "@/lib/client/albums/album-pictures";
import { coverUrls } from "@/lib/client/api/picture-urls";
import type { Ticks } from "@/lib/client/cart/use-ticks";
import type { Restoration } from "@/lib/domain/replies/photos";
import { hasHardlyChanged, VERDICT_LABELS } from "@/lib/domain/results/report";

interface PhotoStripProps {
  photos: Restoration[];
  shownId: string;
  ticks: Ticks;
  onShow(photo: Restoration): void;
}

/** A no-break space keeps the tick boxes in line where there is nothing to say. */
function labelOf({ mode, report, chosenOption, copyOfId, isPaid }: Restoration): string {
  if (copyOfId && !isPaid) return "A copy";
  // The verdict is on our own repair.
  if (chosenOption === "rebuilt") return "\u00a0";
  if (mode === "human") return "By an artist";
  const state = report?.verdict.state;
  if (report && state !== "needs_artist" && hasHardlyChanged(report)) return "Little change";
  return state ? VERDICT_LABELS[state] : "\u00a0";
}

export function PhotoStrip({ photos, shownId, ticks, onShow }: PhotoStripProps): ReactElement {
  const strip = useRef<HTMLDivElement>(null);

  // scrollIntoView would move the page as well.
  useEffect(() => {
    const list = strip.current;
    const shown = list?.querySelector<HTMLElement>("[aria-pressed=true]");
    if (list && shown)
      list.scrollLeft = shown.offsetLeft - (list.clientWidth - shown.clientWidth) / 2;
  }, [shownId]);

  return (
    <div
      ref={strip}
      role="group"
      aria-label="Photos of this batch"
      className="relative -m-1.5 flex gap-2 overflow-x-auto p-1.5"
    >
      {photos.map((photo) => (
        <div key={photo.id} className="flex min-w-20 shrink-0 flex-col items-center">
          <button
            type="button"
            aria-label={`Show ${nameOf(photo)}`}
            aria-pressed={photo.id === shownId}
            className="aria-pressed:border-brand rounded-xl border-3 border-transparent"
            onClick={() => onShow(photo)}
          >
            <Thumbnail sources={coverUrls(photo)} alt="" className="size-16" />
          </button>
          <span className="text-muted px-1 text-xs font-semibold">{labelOf(photo)}</span>
          {ticks.forSale.includes(photo) && (
            <label className="flex min-h-11 items-center gap-1.5 text-sm font-semibold">
              <input
                type="checkbox"
                className="size-6"
                aria-label={`Buy ${nameOf(photo)}`}
                checked={ticks.ticked.includes(photo)}
                onChange={(event) => ticks.setTicked(photo, event.target.checked)}
              />
              Buy
            </label>
          )}
          <CoverBadge photo={photo} />
        </div>
      ))}
    </div>
  );
}

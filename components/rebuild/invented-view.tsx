"use client";

import type { ReactNode } from "react";
import { Layer, ZoomFrame } from "@/components/studio/viewer/zoom-frame";
import { inventedUrl, previewedTry } from "@/lib/client/studio/rebuild-queries";
import { previewUrl } from "@/lib/client/studio/studio-queries";
import { describeInvented } from "@/lib/domain/rebuild/findings";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";

export function InventedView({ photo, studio }: { photo: Restoration; studio: Studio }): ReactNode {
  const shown = previewedTry(studio);
  if (!shown) return null;
  return (
    <>
      <p className="text-lg">{describeInvented(shown)}</p>
      <ZoomFrame
        label="What the AI made up"
        hint="Pink marks what your print does not show. A very small thing can escape us, so please compare."
        size={shown.size}
      >
        {(viewport) => (
          <Layer viewport={viewport}>
            <img src={previewUrl(photo, studio, "rebuilt", true)} alt="Rebuilt photo" />
            <img
              src={inventedUrl(photo, shown.id)}
              alt="The made-up places, in pink"
              className="opacity-45"
            />
          </Layer>
        )}
      </ZoomFrame>
    </>
  );
}

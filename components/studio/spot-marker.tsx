"use client";

import type { ReactElement } from "react";
import { longSideOf } from "@/lib/domain/size";
import { BrushCanvas } from "@/components/studio/touch-up/brush-canvas";
import { SmallButton } from "@/components/ui/button";
import { originalUrl } from "@/lib/client/api/picture-urls";
import type { Restoration } from "@/lib/domain/replies/photos";
import { MAX_SPOTS } from "@/lib/domain/schemas/studio";
import type { Point } from "@/lib/domain/studio/edits";

interface SpotMarkerProps {
  photo: Restoration;
  /** In shares of the photo's sides. */
  spots: Point[];
  onChange(spots: Point[]): void;
}

export function SpotMarker({ photo, spots, onChange }: SpotMarkerProps): ReactElement {
  const radius = Math.ceil(longSideOf(photo) / 25);
  return (
    <div className="space-y-2">
      <p className="font-semibold">Mark the spots that matter most (optional, up to {MAX_SPOTS})</p>
      <BrushCanvas
        photo={photo}
        src={originalUrl(photo.id, { size: "web" })}
        hint="Tap a place to mark it."
        brush={spots.length < MAX_SPOTS ? "mend" : null}
        radius={radius}
        isTapping
        shownStrokes={spots.map(([x, y]) => ({
          brush: "mend",
          radius,
          points: [[x * photo.width, y * photo.height]],
        }))}
        onStroke={({ points: [[x, y]] }) =>
          onChange([...spots, [x / photo.width, y / photo.height]])
        }
      />
      {spots.length > 0 && (
        <SmallButton variant="quiet" onClick={() => onChange(spots.slice(0, -1))}>
          Remove the Last Mark
        </SmallButton>
      )}
    </div>
  );
}

"use client";

import { type ReactNode, useState } from "react";
import { PlaceView } from "@/components/studio/viewer/place-view";
import { Button } from "@/components/ui/button";
import { originalUrl } from "@/lib/client/picture-urls";
import { previewUrl, useStudioChange } from "@/lib/client/studio-queries";
import { toast } from "@/lib/client/toast";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import type { SmallChange } from "@/lib/domain/studio/edit-change";
import { boxOfOutline, strokeOverSuggestion } from "@/lib/domain/studio/suggestions";

const SHOWN_AT_FIRST = 4;

export function Suggestions({
  photo,
  studio,
}: {
  photo: Restoration;
  studio: Studio | undefined;
}): ReactNode {
  const change = useStudioChange("PATCH /studio/{id}/touch-up", photo.id);
  const [showsAll, setShowsAll] = useState(false);
  const suggestions = photo.report?.suggestions ?? [];
  if (suggestions.length === 0) return null;

  const send = (edit: SmallChange): void =>
    change.mutate(edit, { onError: ({ message }) => toast.error(message) });
  return (
    <section aria-label="Is this damage?" className="card space-y-3">
      <h2 className="text-2xl">Is this damage?</h2>
      <p className="text-muted">We were not sure, so we left these spots as they are.</p>
      <ul className="grid gap-3 sm:grid-cols-2">
        {suggestions.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((suggestion, index) => {
          const stroke = strokeOverSuggestion(suggestion, photo);
          const isMended = studio?.touchUp.edits.strokes.some(({ id }) => id === stroke.id);
          const label = `Spot ${index + 1}`;
          return (
            <li key={index} aria-label={label} className="flex items-center gap-3">
              <PlaceView
                src={
                  isMended
                    ? previewUrl(photo, studio, "option1", true)
                    : originalUrl(photo.id, { size: "web" })
                }
                photo={photo}
                place={boxOfOutline(suggestion.outline)}
                label={label}
              />
              <Button
                variant={isMended ? "quiet" : "secondary"}
                size="small"
                disabled={!studio}
                isBusy={change.isPending}
                onClick={() =>
                  send(isMended ? { removeStrokes: [stroke] } : { addStrokes: [stroke] })
                }
              >
                {isMended ? "Mended. Undo" : "Yes, Mend It"}
              </Button>
            </li>
          );
        })}
      </ul>
      {!showsAll && suggestions.length > SHOWN_AT_FIRST && (
        <Button variant="quiet" size="small" onClick={() => setShowsAll(true)}>
          Show All {suggestions.length} Spots
        </Button>
      )}
    </section>
  );
}

"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { PlaceView } from "@/components/studio/viewer/place-view";
import { SmallButton } from "@/components/ui/button";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { previewUrl, useStudioChange } from "@/lib/client/studio/studio-queries";
import { toast } from "@/lib/client/ui/toast";
import { useWarningOnLeave } from "@/lib/client/guards/use-warning-on-leave";
import { messageOf } from "@/lib/domain/errors";
import type { Suggestion } from "@/lib/domain/results/report";
import { boxOfOutline, strokeOverSuggestion } from "@/lib/domain/studio/suggestions";
import type { ShownResult } from "./shown-result";

const SHOWN_AT_FIRST = 4;

type SuggestionsProps = Omit<ShownResult, "option">;

/** Each spot saves for itself, so that one can be answered while another is on its way. */
function Spot({
  photo,
  studio,
  suggestion,
  label,
}: SuggestionsProps & { suggestion: Suggestion; label: string }): ReactElement {
  const change = useStudioChange("PATCH /studio/{id}/touch-up", photo.id);
  useWarningOnLeave(change.isPending);
  const stroke = strokeOverSuggestion(suggestion, photo);
  const isMended = studio?.touchUp.edits.strokes.some(({ id }) => id === stroke.id);

  function answer(): void {
    // Not `mutate`, whose callbacks are dropped once she has paged to another photo.
    change
      .mutateAsync(isMended ? { removeStrokes: [stroke] } : { addStrokes: [stroke] })
      .catch((error: unknown) => toast.error(`${label} was not changed. ${messageOf(error)}`));
  }

  return (
    <li aria-label={label} className="flex items-center gap-3">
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
      <SmallButton
        variant={isMended ? "quiet" : "secondary"}
        disabled={!studio}
        isBusy={change.isPending}
        onClick={answer}
      >
        {isMended ? "Mended. Undo" : "Yes, Mend It"}
      </SmallButton>
    </li>
  );
}

export function Suggestions(props: SuggestionsProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const suggestions = props.photo.report?.suggestions ?? [];
  if (suggestions.length === 0) return null;

  return (
    <section aria-label="Is this damage?" className="card space-y-3">
      <h2 className="text-2xl">Is this damage?</h2>
      <p className="text-muted">We were not sure, so we left these spots as they are.</p>
      <ul className="grid gap-3 sm:grid-cols-2">
        {suggestions.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((suggestion, index) => (
          <Spot key={index} {...props} suggestion={suggestion} label={`Spot ${index + 1}`} />
        ))}
      </ul>
      {!showsAll && suggestions.length > SHOWN_AT_FIRST && (
        <SmallButton variant="quiet" onClick={() => setShowsAll(true)}>
          Show All {suggestions.length} Spots
        </SmallButton>
      )}
    </section>
  );
}

"use client";

import type { ReactElement, ReactNode } from "react";
import { PlaceView } from "@/components/studio/viewer/place-view";
import { SmallButton } from "@/components/ui/button";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { previewUrl } from "@/lib/client/studio/studio-queries";
import {
  boxOfOutline,
  strokeOverRemoval,
  strokeOverSuggestion,
} from "@/lib/domain/studio/suggestions";
import type { ShownResult } from "./shown-result";
import { type Spot, SpotQuestions } from "./spot-questions";

const REMOVALS_ID = "removals";

/** Leads to the questions, which lie below the button that pays. */
export function RemovalsPointer({ photo, studio }: Omit<ShownResult, "option">): ReactNode {
  if (!studio || photo.isPaid) return null;
  const answered = studio.touchUp.edits.strokes.map(({ id }) => id);
  const hasOpenQuestion = photo.report?.removals.some(
    (removal) => !answered.includes(strokeOverRemoval(removal, photo).id),
  );
  if (!hasOpenQuestion) return null;

  function showQuestions(): void {
    const section = document.getElementById(REMOVALS_ID);
    section?.scrollIntoView();
    section?.focus();
  }

  return (
    <>
      <p>Before you buy, please check that nothing real went with the damage.</p>
      <SmallButton onClick={showQuestions}>See What We Removed</SmallButton>
    </>
  );
}

/** What the engine asks: whether what it removed was real, and whether what it left is damage. */
export function Suggestions({ photo, studio }: Omit<ShownResult, "option">): ReactElement {
  const { removals = [], suggestions = [] } = photo.report ?? {};
  const pictures = {
    Before: originalUrl(photo.id, { size: "web" }),
    Now: previewUrl(photo, studio, "option1", true),
  };

  const removed = removals.map((removal, index): Spot => {
    const [label, place] = [`Repair ${index + 1}`, boxOfOutline(removal.outline)];
    const view = Object.entries(pictures).map(([side, src]) => (
      <figure key={side}>
        <PlaceView
          src={src}
          photo={photo}
          place={place}
          label={`${label}, ${side.toLowerCase()}`}
        />
        <figcaption className="text-muted text-center text-sm">{side}</figcaption>
      </figure>
    ));
    return { label, stroke: strokeOverRemoval(removal, photo), view: () => view };
  });
  const left = suggestions.map((suggestion, index): Spot => {
    const [label, place] = [`Spot ${index + 1}`, boxOfOutline(suggestion.outline)];
    return {
      label,
      stroke: strokeOverSuggestion(suggestion, photo),
      view: (isMended) => (
        <PlaceView
          src={isMended ? pictures.Now : pictures.Before}
          photo={photo}
          place={place}
          label={label}
        />
      ),
    };
  });

  return (
    <>
      <SpotQuestions
        photo={photo}
        studio={studio}
        id={REMOVALS_ID}
        title="We removed this. Was it real?"
        explanation="We took these for damage. If one is a badge, a jewel or any other part of the picture, bring it back."
        answers={{ yes: "Yes, Bring It Back", undo: "Brought Back. Undo" }}
        spots={removed}
      />
      <SpotQuestions
        photo={photo}
        studio={studio}
        title="Is this damage?"
        explanation="We were not sure, so we left these spots as they are."
        answers={{ yes: "Yes, Mend It", undo: "Mended. Undo" }}
        spots={left}
      />
    </>
  );
}

"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { useWarningOnLeave } from "@/lib/client/guards/use-warning-on-leave";
import { useStudioChange } from "@/lib/client/studio/studio-queries";
import { toast } from "@/lib/client/ui/toast";
import { messageOf } from "@/lib/domain/errors";
import type { Stroke } from "@/lib/domain/studio/edits";
import type { ShownResult } from "./shown-result";

const SHOWN_AT_FIRST = 4;

export interface Spot {
  label: string;
  /** What a yes adds to her edits. Its id tells later that she has answered. */
  stroke: Stroke;
  view(isAnswered: boolean): ReactNode;
}

interface QuestionProps extends Omit<ShownResult, "option"> {
  /** The button's texts, before and after she has said yes. */
  answers: { yes: string; undo: string };
}

/** Each spot saves for itself, so that one can be answered while another is on its way. */
function Question({
  photo,
  studio,
  answers,
  label,
  stroke,
  view,
}: QuestionProps & Spot): ReactElement {
  const change = useStudioChange("PATCH /studio/{id}/touch-up", photo.id);
  useWarningOnLeave(change.isPending);
  const isAnswered = Boolean(studio?.touchUp.edits.strokes.some(({ id }) => id === stroke.id));

  function answer(): void {
    // Not `mutate`, whose callbacks are dropped once she has paged to another photo.
    change
      .mutateAsync(isAnswered ? { removeStrokes: [stroke] } : { addStrokes: [stroke] })
      .catch((error: unknown) => toast.error(`${label} was not changed. ${messageOf(error)}`));
  }

  return (
    <li aria-label={label} className="flex flex-wrap items-center gap-x-3 gap-y-1">
      {view(isAnswered)}
      <SmallButton disabled={!studio} isBusy={change.isPending} onClick={answer}>
        {isAnswered ? answers.undo : answers.yes}
      </SmallButton>
    </li>
  );
}

/** One question, asked of several places on the photo. */
export function SpotQuestions({
  id,
  title,
  explanation,
  spots,
  ...props
}: QuestionProps & { id?: string; title: string; explanation: string; spots: Spot[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (spots.length === 0) return null;

  return (
    <section id={id} tabIndex={id ? -1 : undefined} aria-label={title} className="card space-y-3">
      <h2 className="text-2xl">{title}</h2>
      <p className="text-muted">{explanation}</p>
      <ul className="grid gap-3 sm:grid-cols-2">
        {spots.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((spot) => (
          <Question key={spot.label} {...props} {...spot} />
        ))}
      </ul>
      {!showsAll && spots.length > SHOWN_AT_FIRST && (
        <SmallButton variant="quiet" onClick={() => setShowsAll(true)}>
          Show All {spots.length} Spots
        </SmallButton>
      )}
    </section>
  );
}

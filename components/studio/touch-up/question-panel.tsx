"use client";

import { type ReactElement, useState } from "react";
import { PlaceLocator, PlaceView } from "@/components/studio/viewer/place-view";
import { SmallButton } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { originalUrl } from "@/lib/client/api/picture-urls";
import { declineQuestion, openQuestionsOf } from "@/lib/client/studio/open-questions";
import { previewUrl } from "@/lib/client/studio/studio-queries";
import { type Question, questionsOf } from "@/lib/domain/studio/suggestions";
import { Panel, type PanelProps } from "./panel";

const WORDS = {
  removal: {
    asking: "We removed this. Was it real?",
    yes: "Yes, Bring It Back",
    no: "No, It Was Damage",
    done: "We brought it back.",
  },
  suggestion: {
    asking: "Is this damage?",
    yes: "Yes, Mend It",
    no: "No, Leave It",
    done: "We mended it.",
  },
};

/** The engine's questions, one at a time. `onEnd` follows the last. */
export function QuestionPanel({
  photo,
  studio,
  inHand,
  only,
  onEnd,
}: PanelProps & { only?: Question["kind"]; onEnd(): void }): ReactElement {
  // Fixed at first, so that an answer does not renumber them. Once all are answered she can go over them again.
  const [questions] = useState(() => {
    const open = openQuestionsOf(photo, inHand.edits, only);
    return open.length > 0 ? open : questionsOf(photo.report, photo);
  });
  const [index, setIndex] = useState(0);
  const { kind, place, stroke } = questions[index];
  const isAgreed = inHand.edits.strokes.some(({ id }) => id === stroke.id);
  const words = WORDS[kind];
  const sides = {
    Before: originalUrl(photo.id, { size: "web" }),
    Now: previewUrl(photo, studio, "option1", true),
  };

  function goOn(): void {
    if (!isAgreed) declineQuestion(photo.id, stroke);
    if (index + 1 < questions.length) setIndex(index + 1);
    else onEnd();
  }

  const picture = (
    <div className="bg-ink [container-type:size] relative flex h-full items-center justify-center gap-1 portrait:flex-col">
      {Object.entries(sides).map(([side, src]) => (
        <div key={side} className="relative w-[min(100cqw,49cqh)] landscape:w-[min(49cqw,100cqh)]">
          <PlaceView
            src={src}
            photo={photo}
            place={place}
            label={`The spot, ${side.toLowerCase()}`}
          />
          <Badge className="bg-ink absolute bottom-2 left-2 text-white">{side}</Badge>
        </div>
      ))}
      <PlaceLocator
        src={sides.Before}
        photo={photo}
        place={place}
        className="absolute top-2 left-2"
      />
    </div>
  );
  return (
    <Panel picture={picture}>
      <p
        aria-live="polite"
        className="flex flex-wrap items-baseline justify-between gap-x-2 font-semibold"
      >
        {isAgreed ? words.done : words.asking}
        <span className="text-muted text-sm font-normal">
          {index + 1} of {questions.length}
        </span>
      </p>
      <div className="flex flex-wrap gap-2 *:grow">
        <SmallButton
          isToggle
          onClick={() =>
            inHand.change(isAgreed ? { removeStrokes: [stroke] } : { addStrokes: [stroke] })
          }
        >
          {isAgreed ? "Undo That" : words.yes}
        </SmallButton>
        <SmallButton isToggle variant={isAgreed ? "primary" : "secondary"} onClick={goOn}>
          {isAgreed ? "Go On" : words.no}
        </SmallButton>
      </div>
    </Panel>
  );
}

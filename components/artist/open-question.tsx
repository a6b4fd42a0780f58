"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { useUser } from "@/lib/client/ui/shop-context";
import type { Restoration } from "@/lib/domain/replies/photos";

const AnswerDialog = dialogOnDemand(async () => (await import("./answer-dialog")).AnswerDialog);

/** Keep it mounted when the question closes, so that an answer being typed does not vanish. */
export function OpenQuestion({ photo }: { photo: Restoration }): ReactElement {
  const [isAnswering, setIsAnswering] = useState(false);
  const isOwn = photo.user.id === useUser().id;
  return (
    <>
      {photo.isAwaitingAnswer && (
        <Notice tone="warn">
          <p className="font-semibold">Your artist has a question</p>
          <p className="wrap-anywhere whitespace-pre-line">{photo.questions.at(-1)?.question}</p>
          <p className="text-sm">The work and its due date wait for your answer.</p>
          {isOwn && (
            <SmallButton variant="primary" onClick={() => setIsAnswering(true)}>
              Answer
            </SmallButton>
          )}
        </Notice>
      )}
      {isAnswering && <AnswerDialog photo={photo} onClose={() => setIsAnswering(false)} />}
    </>
  );
}

export function OpenQuestions({ photos }: { photos: Restoration[] }): ReactNode {
  return photos
    .filter(({ questions }) => questions.length > 0)
    .map((photo) => <OpenQuestion key={photo.id} photo={photo} />);
}

"use client";

import { useMutation, useQueryClient } from "@tanstack/react-query";
import type { ReactElement } from "react";
import { ReminderChoice } from "@/components/account/reminder-choice";
import { SmallButton } from "@/components/ui/button";
import { api } from "@/lib/client/api/api";
import { previewViewKey, usePreviewView } from "@/lib/client/photos/use-preview-view";
import { useIsGuest } from "@/lib/client/ui/shop-context";
import { showError } from "@/lib/client/ui/toast";
import {
  PREVIEW_ANSWER_LABELS,
  PREVIEW_ANSWERS,
  type PreviewAnswer,
} from "@/lib/domain/marketing/funnel";
import type { PreviewView } from "@/lib/domain/replies/funnel";
import type { Restoration } from "@/lib/domain/replies/photos";

const THANKS: Record<PreviewAnswer, string> = {
  nothing: "Thank you. We are glad.",
  damage: "Thank you. With Touch Up you can mark what is left, for free.",
  face: "Thank you. Touch Up can bring the original back, and an artist can mend a face.",
  colour: "Thank you. The Repaired version keeps the original colors.",
  blurry: "Thank you. The preview is reduced in size. A sharper scan of the print helps most.",
  price: "Thank you for telling us.",
};

export function PreviewQuestion({ photo: { id } }: { photo: Restoration }): ReactElement {
  const given = usePreviewView(id)?.answer;
  const queryClient = useQueryClient();
  const answering = useMutation({
    scope: { id: "preview-answer" },
    mutationFn: (answer: PreviewAnswer) =>
      api("PUT /previews/{id}/answer", { id, body: { answer } }),
    onSuccess: (_, answer) =>
      void queryClient.setQueryData<PreviewView>(previewViewKey(id), (view) => ({
        isBatchReady: false,
        ...view,
        answer,
      })),
    onError: showError,
  });
  const chosen = answering.isPending ? answering.variables : given;
  const isGuestsPhoto = useIsGuest();

  return (
    <section aria-label="Is anything still wrong?" className="space-y-3 pt-2">
      <h3 className="text-lg">Is anything still wrong?</h3>
      <div className="flex flex-wrap gap-2">
        {PREVIEW_ANSWERS.map((answer) => (
          <SmallButton
            key={answer}
            aria-pressed={answer === chosen}
            className="aria-pressed:bg-ink aria-pressed:text-white"
            onClick={() => answering.mutate(answer)}
          >
            {PREVIEW_ANSWER_LABELS[answer]}
          </SmallButton>
        ))}
      </div>
      <p role="status" className="text-muted">
        {given ? THANKS[given] : "One tap tells us what to do better."}
      </p>
      {!isGuestsPhoto && <ReminderChoice />}
    </section>
  );
}

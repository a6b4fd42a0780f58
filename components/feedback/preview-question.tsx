"use client";

import { useMutation, useQuery, useQueryClient } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { ReminderChoice } from "@/components/account/reminder-choice";
import { SmallButton } from "@/components/ui/button";
import { api } from "@/lib/client/api/api";
import { useIsGuest, useUser } from "@/lib/client/ui/shop-context";
import { showError } from "@/lib/client/ui/toast";
import {
  PREVIEW_ANSWER_LABELS,
  PREVIEW_ANSWERS,
  type PreviewAnswer,
} from "@/lib/domain/marketing/funnel";
import type { PreviewView } from "@/lib/domain/replies/funnel";
import type { Restoration } from "@/lib/domain/replies/photos";
import { SECOND } from "@/lib/domain/time";

/** Shorter than the shop waits before it mails someone who seems to have left. */
const STILL_HERE_INTERVAL = 30 * SECOND;

const THANKS: Record<PreviewAnswer, string> = {
  nothing: "Thank you. We are glad.",
  damage: "Thank you. With Touch Up you can mark what is left, for free.",
  face: "Thank you. Touch Up can bring the original back, and an artist can mend a face.",
  colour: "Thank you. The Repaired version keeps the original colors.",
  blurry: "Thank you. The preview is reduced in size. A sharper scan of the print helps most.",
  price: "Thank you for telling us.",
};

const viewKey = (id: string): string[] => ["preview-view", id];

function Question({ id, given }: { id: string; given: PreviewAnswer | null }): ReactElement {
  const queryClient = useQueryClient();
  const answering = useMutation({
    scope: { id: "preview-answer" },
    mutationFn: (answer: PreviewAnswer) =>
      api("PUT /previews/{id}/answer", { id, body: { answer } }),
    onSuccess: (_, answer) =>
      void queryClient.setQueryData<PreviewView>(viewKey(id), (view) => ({
        isBatchReady: false,
        ...view,
        answer,
      })),
    onError: showError,
  });
  const chosen = answering.isPending ? answering.variables : given;
  const isGuestsPhoto = useIsGuest();

  return (
    <section aria-label="Is anything still wrong?" className="card space-y-3">
      <h2 className="text-xl">Is anything still wrong?</h2>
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

/**
 * Mount it wherever a result is on show. It tells the shop that the owner has seen the result, which
 * the funnel counts and which spares her the "ready" mail, and asks about an unpaid AI preview.
 */
export function PreviewQuestion({ photo }: { photo: Restoration }): ReactNode {
  const { id } = photo;
  const isOwn = useUser().id === photo.user.id;
  const { data: view } = useQuery({
    queryKey: viewKey(id),
    queryFn: () => api("POST /previews/{id}/seen", { id }),
    enabled: isOwn,
    staleTime: ({ state }) => (state.data?.isBatchReady ? Infinity : 0),
    refetchInterval: ({ state }) => state.data?.isBatchReady === false && STILL_HERE_INTERVAL,
  });

  if (!isOwn || photo.mode !== "ai" || photo.isPaid) return null;
  return <Question key={id} id={id} given={view?.answer ?? null} />;
}

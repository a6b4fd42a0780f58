"use client";

import type { ReactNode } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { type RebuildProblem, useRebuildProgress } from "@/lib/client/studio/rebuild-queries";
import { useDismissal } from "@/lib/client/ui/use-dismissal";
import { useReveal } from "@/lib/client/ui/use-reveal";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";

function describeWait({ hosted }: Studio, isSending: boolean): string {
  const isWithProvider = isSending || hosted?.tools.rebuild.status === "working";
  return hosted && isWithProvider
    ? `Waiting for ${hosted.provider}. This can take a minute, and you can leave this page.`
    : "We are putting the real faces into that picture.";
}

/** A failure stays the latest call for good, so it can be dismissed. */
function Problem({ photoId, kind, id, message }: RebuildProblem & { photoId: string }): ReactNode {
  const [dismissed, dismiss] = useDismissal(`dismissed-failure:${photoId}:${kind}`);
  if (id === dismissed) return null;
  return (
    <Notice tone="warn">
      <p>{message}</p>
      <SmallButton onClick={() => dismiss(id)}>Dismiss</SmallButton>
    </Notice>
  );
}

/** A try's progress and failure. */
export function RebuildStatus({
  photo,
  studio,
}: {
  photo: Restoration;
  studio: Studio;
}): ReactNode {
  const { isSending, isBusy, problems } = useRebuildProgress(photo, studio);
  const status = useReveal<HTMLDivElement>(photo.id, isBusy ? "busy" : problems.at(-1)?.id);
  return (
    <div ref={status} className="scroll-my-24 space-y-4 empty:hidden">
      {isBusy && <Notice>{describeWait(studio, isSending)}</Notice>}
      {problems.map((problem) => (
        <Problem key={problem.kind} photoId={photo.id} {...problem} />
      ))}
    </div>
  );
}

"use client";

import { type ReactNode, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useRebuildProgress } from "@/lib/client/studio/rebuild-queries";
import { tryStorage } from "@/lib/client/ui/browser-storage";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";

/** A failure stays the latest call for good, so the browser remembers that it has been read. */
function useDismissal(key: string): [string | null, (id: string) => void] {
  const [dismissed, setDismissed] = useState(
    () => tryStorage(() => localStorage.getItem(key)) ?? null,
  );
  function dismiss(id: string): void {
    setDismissed(id);
    // Without storage, the notice returns on the next visit.
    tryStorage(() => localStorage.setItem(key, id));
  }
  return [dismissed, dismiss];
}

function describeWait({ rebuild, hosted }: Studio, isSending: boolean): string {
  const isWithProvider = isSending || (rebuild.status === "working" && !rebuild.isOwnPicture);
  return hosted && isWithProvider
    ? `Waiting for ${hosted.provider}. This can take a minute, and you can leave this page.`
    : "We are putting the real faces into that picture.";
}

/** A try's progress and failure. */
export function RebuildStatus({
  photo,
  studio,
}: {
  photo: Restoration;
  studio: Studio;
}): ReactNode {
  const { isSending, isBusy, problem } = useRebuildProgress(photo, studio);
  const [dismissed, dismiss] = useDismissal(`dismissed-failure:${photo.id}:rebuild`);
  return (
    <>
      {isBusy && <Notice>{describeWait(studio, isSending)}</Notice>}
      {problem && problem.id !== dismissed && (
        <Notice tone="warn">
          <p>{problem.message}</p>
          <SmallButton onClick={() => dismiss(problem.id)}>Dismiss</SmallButton>
        </Notice>
      )}
    </>
  );
}

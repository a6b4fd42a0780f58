"use client";

import { type ReactNode, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { type HostedProgress, useHostedProgress } from "@/lib/client/studio/hosted-queries";
import { tryStorage } from "@/lib/client/ui/browser-storage";
import type { HostedState, Studio } from "@/lib/domain/replies/studio";
import { TOOL_NAMES } from "@/lib/domain/studio/hosted";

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

interface HostedStatusProps {
  photoId: string;
  hosted: HostedState;
}

function ToolStatus({
  photoId,
  hosted,
  tool,
  isBusy,
  problem,
}: HostedStatusProps & HostedProgress): ReactNode {
  const [dismissed, dismiss] = useDismissal(`dismissed-failure:${photoId}:${tool}`);
  if (isBusy)
    return (
      <Notice>
        {TOOL_NAMES[tool]}: waiting for {hosted.provider}. This can take a minute, and downloads do
        not have it until then.
      </Notice>
    );
  if (!problem || problem.id === dismissed) return null;
  return (
    <Notice tone="warn">
      <p>
        {TOOL_NAMES[tool]} did not work. {problem.message}
      </p>
      <SmallButton onClick={() => dismiss(problem.id)}>Dismiss</SmallButton>
    </Notice>
  );
}

/** The hosted tools' progress and failures, for the page behind the dialog. */
export function HostedStatus(props: HostedStatusProps): ReactNode {
  return useHostedProgress(props.photoId, props.hosted).map((progress) => (
    <ToolStatus key={progress.tool} {...props} {...progress} />
  ));
}

/** The same for a picture that the customer brought. */
export function OwnGuideStatus({
  photoId,
  studio: { guide, hosted },
}: {
  photoId: string;
  studio: Studio;
}): ReactNode {
  const [dismissed, dismiss] = useDismissal(`dismissed-failure:${photoId}:guide`);
  const { callId, status, message } = guide;
  if (!callId || callId === hosted?.tools.rebuild.callId || callId === dismissed) return null;
  if (status === "working") return <Notice>We are lining your picture up with the print.</Notice>;
  if (!message) return null;
  return (
    <Notice tone="warn">
      <p>{message}</p>
      <SmallButton onClick={() => dismiss(callId)}>Dismiss</SmallButton>
    </Notice>
  );
}

import type { ReactNode } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { TouchUpState } from "@/lib/domain/replies/studio";

export const TOUCH_UP_FAILED =
  "We could not apply your latest touch-up, so the photo is as it was before it.";

interface TouchUpStatusProps {
  status: TouchUpState["status"];
  onRetry(): void;
}

/** Nothing while the downloads match the edits. */
export function TouchUpStatus({ status, onRetry }: TouchUpStatusProps): ReactNode {
  if (status === "applied") return null;
  if (status === "applying")
    return <Notice>We are applying your latest change. Downloads and prints wait for it.</Notice>;
  return (
    <Notice tone="bad">
      <p>{TOUCH_UP_FAILED}</p>
      <SmallButton onClick={onRetry}>Try Again</SmallButton>
    </Notice>
  );
}

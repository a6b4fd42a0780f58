"use client";

import { Redo2Icon, Undo2Icon } from "lucide-react";
import type { ReactElement } from "react";
import { SmallButton } from "@/components/ui/button";
import type { EditsInHand } from "@/lib/client/studio/use-edits";
import type { TouchUpState } from "@/lib/domain/replies/studio";
import { TOUCH_UP_FAILED } from "./touch-up-status";

interface TouchUpFootProps {
  inHand: EditsInHand;
  status: TouchUpState["status"];
  isLeaving: boolean;
  onDone(): void;
}

function SaveState({ inHand, status }: Pick<TouchUpFootProps, "inHand" | "status">): ReactElement {
  const { problem, isSaving, isUnsent, retry } = inHand;
  const hasFailed = status === "failed" && !isSaving;
  if (!problem && !hasFailed) {
    const saved =
      status === "applying" ? "Saved. Finishing at full size..." : "All changes are saved.";
    return (
      <p role="status" className="text-muted text-sm">
        {isSaving ? "Updating the preview..." : saved}
      </p>
    );
  }
  return (
    <div
      role="alert"
      className="tone-bad flex items-center justify-between gap-2 rounded-xl p-2 text-sm"
    >
      <p>
        {isUnsent && "Not saved yet. "}
        {problem ?? TOUCH_UP_FAILED}
      </p>
      {(isUnsent || !problem) && (
        <SmallButton className="shrink-0" onClick={retry}>
          Try Again
        </SmallButton>
      )}
    </div>
  );
}

/** Never scrolls away, since a swipe over the picture to reach it would paint. */
export function TouchUpFoot({ inHand, status, isLeaving, onDone }: TouchUpFootProps): ReactElement {
  return (
    <div className="border-line space-y-2 border-t pt-2">
      <SaveState inHand={inHand} status={status} />
      <div className="flex flex-wrap gap-2 *:grow">
        <SmallButton disabled={!inHand.canUndo} onClick={inHand.undo}>
          <Undo2Icon /> Undo
        </SmallButton>
        <SmallButton disabled={!inHand.canRedo} onClick={inHand.redo}>
          <Redo2Icon /> Redo
        </SmallButton>
        <SmallButton variant="primary" isBusy={isLeaving} onClick={onDone}>
          Done
        </SmallButton>
      </div>
    </div>
  );
}

"use client";

import { EyeIcon, Redo2Icon, Undo2Icon } from "lucide-react";
import type { ReactElement } from "react";
import { IconButton, SmallButton } from "@/components/ui/button";
import type { EditsInHand } from "@/lib/client/studio/use-edits";
import type { TouchUpState } from "@/lib/domain/replies/studio";
import { TOUCH_UP_FAILED } from "./touch-up-status";

interface TouchUpBarProps {
  inHand: EditsInHand;
  status: TouchUpState["status"];
  showsOriginal: boolean;
  onShowOriginal(showsOriginal: boolean): void;
  isLeaving: boolean;
  onDone(): void;
}

function describeSaving({ isSaving }: EditsInHand, status: TouchUpState["status"]): string {
  if (isSaving) return "Updating the preview...";
  return status === "applying" ? "Saved. Finishing at full size..." : "All changes are saved.";
}

function Problem({ inHand: { problem, isUnsent, retry } }: { inHand: EditsInHand }): ReactElement {
  return (
    <div
      role="alert"
      className="tone-bad order-last flex w-full items-center justify-between gap-2 rounded-xl p-2 text-sm landscape:flex-wrap"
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

/** What serves every tool: undoing, the original, whether all is saved, and the way out. */
export function TouchUpBar(props: TouchUpBarProps): ReactElement {
  const { inHand, status, showsOriginal, onShowOriginal, isLeaving, onDone } = props;
  const hasProblem = inHand.problem !== null || (status === "failed" && !inHand.isSaving);
  return (
    <div className="flex flex-wrap items-center gap-y-1 px-2 py-1 [grid-area:bar]">
      <IconButton label="Undo" disabled={!inHand.canUndo} onClick={inHand.undo}>
        <Undo2Icon />
      </IconButton>
      <IconButton label="Redo" disabled={!inHand.canRedo} onClick={inHand.redo}>
        <Redo2Icon />
      </IconButton>
      <IconButton
        label="Show the original"
        variant={showsOriginal ? "primary" : "quiet"}
        aria-pressed={showsOriginal}
        onClick={() => onShowOriginal(!showsOriginal)}
      >
        <EyeIcon />
      </IconButton>
      <p
        role="status"
        className="text-muted grow px-1 text-xs leading-tight portrait:basis-0 portrait:text-right landscape:order-last landscape:w-full"
      >
        {!hasProblem && describeSaving(inHand, status)}
      </p>
      <SmallButton
        variant="primary"
        className="ml-1 landscape:grow"
        isBusy={isLeaving}
        onClick={onDone}
      >
        Done
      </SmallButton>
      {hasProblem && <Problem inHand={inHand} />}
    </div>
  );
}

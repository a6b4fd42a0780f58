import type { ReactNode } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { changePhoto, type LiveTray } from "@/lib/client/upload/tray-store";
import { lookAgain, waitingForLook, withFailedLook } from "@/lib/client/upload/look-at-photo";
import { countOf } from "@/lib/domain/plural";
import { Messages } from "./messages";

export function LookingNote({ tray }: { tray: LiveTray }): ReactNode {
  const count = waitingForLook(tray).length;
  if (count === 0) return null;
  return (
    <span className="text-muted block text-sm font-normal">
      {tray.isOffline ? "Waiting for a connection..." : `Looking at ${countOf(count, "file")}...`}
    </span>
  );
}

export function FailedLooks({ tray }: { tray: LiveTray }): ReactNode {
  const failed = withFailedLook(tray);
  if (failed.length === 0 || tray.isSending) return null;
  const isOne = failed.length === 1;

  function takeAsIs(): void {
    for (const { id } of failed) changePhoto(id, { isTakenAsIs: true });
  }

  return (
    <Notice tone="bad">
      <p className="font-semibold">
        We could not look at {isOne ? "this file" : "these files"} to crop, turn or split{" "}
        {isOne ? "it" : "them"}.
      </p>
      <Messages texts={failed.flatMap(({ id }) => tray.lookErrors[id] ?? [])} />
      <div className="flex flex-wrap gap-2">
        <SmallButton onClick={lookAgain}>Look Again</SmallButton>
        <SmallButton onClick={takeAsIs}>
          {isOne ? "Use It as It Is" : "Use Them as They Are"}
        </SmallButton>
      </div>
    </Notice>
  );
}

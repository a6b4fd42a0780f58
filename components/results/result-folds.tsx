"use client";

import type { ReactElement } from "react";
import { Fold } from "@/components/ui/fold";
import { sectionOnDemand } from "@/components/ui/on-demand";
import { hasCloseUps } from "@/lib/domain/studio/close-ups";
import type { ChoosableResult } from "./shown-result";

const CloserLook = sectionOnDemand(async () => (await import("./closer-look")).CloserLook);
const AllVersions = sectionOnDemand(async () => (await import("./all-versions")).AllVersions);
const MoreHelp = sectionOnDemand(async () => (await import("./more-help")).MoreHelp);
const WorkDone = sectionOnDemand(async () => (await import("./work-done")).WorkDone);

interface ResultFoldsProps extends ChoosableResult {
  isOwn: boolean;
  onAskArtist(): void;
  onPurchase?(): void;
}

function closerLookTitle({ photo, option }: ChoosableResult, isOwn: boolean): string | null {
  const faces = photo.report?.faces.length ?? 0;
  if (faces > 0) return faces === 1 ? "Still the same person?" : "Still the same people?";
  return isOwn && (option === "rebuilt" || hasCloseUps(photo)) ? "Look closer" : null;
}

/** All that waits behind a tap. What she has opened stays open as she pages through a batch. */
export function ResultFolds({
  isOwn,
  onAskArtist,
  onPurchase,
  ...shown
}: ResultFoldsProps): ReactElement {
  const { photo, studio } = shown;
  const closerLook = closerLookTitle(shown, isOwn);
  return (
    <div className="border-line border-t">
      {closerLook && (
        <Fold title={closerLook}>
          <CloserLook key={photo.id} {...shown} />
        </Fold>
      )}
      {isOwn && photo.mode === "ai" && (
        <Fold title="Not right yet?">
          <MoreHelp key={photo.id} {...shown} onAskArtist={onAskArtist} />
        </Fold>
      )}
      <Fold title="Versions and downloads">
        <AllVersions {...shown} onPurchase={onPurchase} />
      </Fold>
      <Fold title="What was restored?">
        <WorkDone photo={photo} touchUp={studio?.touchUp} />
      </Fold>
    </div>
  );
}

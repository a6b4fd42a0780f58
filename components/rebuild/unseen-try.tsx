"use client";

import { type ReactNode, useEffect, useEffectEvent } from "react";
import type { ChoosableResult } from "@/components/results/shown-result";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { previewedTry, seenTryKey } from "@/lib/client/studio/rebuild-queries";
import { useLatestChange } from "@/lib/client/studio/use-latest-change";
import { useDismissal } from "@/lib/client/ui/use-dismissal";
import { isRebuilding } from "@/lib/domain/studio/studio";

/** A try is not put on show where the photo is bought or in the cart, so it is announced. */
export function UnseenTry({
  photo,
  studio,
  option,
  onChoose,
}: Required<ChoosableResult>): ReactNode {
  const [seenId, setSeenId] = useDismissal(seenTryKey(photo.id));
  const [wanted, change] = useLatestChange(photo.id);
  const newest = studio.guide.tries.at(-1);
  const isCurrent = newest === previewedTry(studio);
  const onScreenId = option === "rebuilt" && isCurrent ? newest?.id : undefined;
  const noteSeen = useEffectEvent(setSeenId);
  useEffect(() => {
    if (onScreenId) noteSeen(onScreenId);
  }, [onScreenId]);
  if (
    !newest ||
    isRebuilding(studio) ||
    !photo.resultSizes.rebuilt ||
    [seenId, onScreenId].includes(newest.id)
  )
    return null;

  function show(rebuildId: string): void {
    if (!isCurrent) change({ rebuildId });
    onChoose("rebuilt");
  }
  return (
    <Notice tone="good">
      <p>A new Rebuilt picture is ready.</p>
      <div className="flex flex-wrap gap-2">
        <SmallButton isBusy={wanted !== null} onClick={() => show(newest.id)}>
          See It
        </SmallButton>
        <SmallButton variant="quiet" onClick={() => setSeenId(newest.id)}>
          Not Now
        </SmallButton>
      </div>
    </Notice>
  );
}

import type { ReactNode } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { countOf } from "@/lib/domain/plural";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { HostedState } from "@/lib/domain/replies/studio";

interface BatchRebuildsProps {
  hosted: HostedState;
  batch: Restoration[];
  onShow(photo: Restoration): void;
}

/** So that she does not pay for a batch in the belief that all of it is rebuilt. */
export function BatchRebuilds({ hosted, batch, onShow }: BatchRebuildsProps): ReactNode {
  const { workingIds, failedIds } = hosted;
  if (workingIds.length > 0)
    return <Notice>We are still rebuilding {countOf(workingIds.length, "other photo")}.</Notice>;

  const failed = batch.filter(
    ({ id, isPaid, resultSizes }) => failedIds.includes(id) && !isPaid && !resultSizes.rebuilt,
  );
  if (failed.length === 0) return null;
  return (
    <Notice tone="warn">
      <p>We could not rebuild {countOf(failed.length, "other photo")}.</p>
      <SmallButton onClick={() => onShow(failed[0])}>See Why</SmallButton>
    </Notice>
  );
}

import type { ReactNode } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { seenTryKey } from "@/lib/client/studio/rebuild-queries";
import { readDismissal } from "@/lib/client/ui/use-dismissal";
import { countOf } from "@/lib/domain/plural";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { HostedState } from "@/lib/domain/replies/studio";

interface BatchRebuildsProps {
  hosted: HostedState;
  others: Restoration[];
  onShow(photo: Restoration): void;
}

/** So that she does not pay for a batch in the belief that all of it is rebuilt. */
export function BatchRebuilds({ hosted, others, onShow }: BatchRebuildsProps): ReactNode {
  const { workingIds, failedIds } = hosted;
  if (workingIds.length > 0)
    return <Notice>We are still rebuilding {countOf(workingIds.length, "other photo")}.</Notice>;

  const unpaid = others.filter(({ isPaid }) => !isPaid);
  const unseen = unpaid.filter(
    ({ id, resultSizes, chosenOption }) =>
      resultSizes.rebuilt && chosenOption !== "rebuilt" && !readDismissal(seenTryKey(id)),
  );
  if (unseen.length > 0)
    return (
      <Notice>
        <p>You have not seen the Rebuilt picture of {countOf(unseen.length, "other photo")}.</p>
        <SmallButton onClick={() => onShow(unseen[0])}>Go There</SmallButton>
      </Notice>
    );

  const failed = unpaid.filter(
    ({ id, resultSizes }) => failedIds.includes(id) && !resultSizes.rebuilt,
  );
  if (failed.length === 0) return null;
  return (
    <Notice tone="warn">
      <p>We could not rebuild {countOf(failed.length, "other photo")}.</p>
      <SmallButton onClick={() => onShow(failed[0])}>See Why</SmallButton>
    </Notice>
  );
}

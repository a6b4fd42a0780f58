"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactElement, useCallback } from "react";
import { StartLink } from "@/components/layout/start-link";
import { PhotosBar } from "@/components/selection/photos-bar";
import { usePhotoActions } from "@/components/selection/use-photo-actions";
import { Notice } from "@/components/ui/notice";
import { CART_KEY } from "@/lib/client/cart/cart-queries";
import { useTicks } from "@/lib/client/cart/use-ticks";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import { useBatchWork } from "@/lib/client/photos/use-batch-work";
import { useKeptPlace } from "@/lib/client/photos/use-kept-place";
import { useLiveBatch } from "@/lib/client/photos/use-live-batch";
import { usePreviewView } from "@/lib/client/photos/use-preview-view";
import { usePicker } from "@/lib/client/selection/use-picker";
import { useUser } from "@/lib/client/ui/shop-context";
import { idsOf } from "@/lib/domain/lists";
import { hasUsableResult } from "@/lib/domain/photos/photos";
import { countOf } from "@/lib/domain/plural";
import type { BatchWork } from "@/lib/domain/replies/many";
import type { Restoration } from "@/lib/domain/replies/photos";
import { groupByNeed } from "@/lib/domain/selection/needs";
import { openPhoto } from "../results-address";
import { NeedActions } from "./need-actions";
import { NeedJumps } from "./need-jumps";
import { NeedSection } from "./need-section";
import { tileIdOf } from "./photo-tile";

interface BatchGridProps {
  id: string;
  /** At least one of them has a result. */
  batch: Restoration[];
  sentWork?: BatchWork;
  onPurchase?(): void;
}

export function BatchGrid({ id, batch, sentWork, onPurchase }: BatchGridProps): ReactElement {
  const router = useRouter();
  const queryClient = useQueryClient();
  const isOwn = batch[0].user.id === useUser().id;
  const connectionError = useLiveBatch(id, batch);
  const work = useBatchWork(id, sentWork);
  usePreviewView(batch.filter(hasUsableResult)[0].id, isOwn);

  const groups = groupByNeed(batch, work);
  const inOrder = groups.flatMap(({ photos }) => photos);
  const ticks = useTicks(
    batch,
    work?.handedOverIds,
    onPurchase ?? (() => router.push("/checkout")),
  );
  const picker = usePicker(ticks.selection, idsOf(inOrder));
  const [act, dialog] = usePhotoActions({
    selection: picker,
    selected: inOrder.filter((photo) => picker.ids.includes(photo.id)),
    onDeleted(ids) {
      if (ids.length < batch.length) return false;
      queryClient.removeQueries({ queryKey: PHOTOS_KEY, type: "inactive" });
      void queryClient.invalidateQueries({ queryKey: CART_KEY });
      router.replace("/history");
      return true;
    },
  });

  const keepPlace = useKeptPlace(id);
  const open = useCallback(
    (photo: Restoration) => {
      keepPlace(tileIdOf(photo));
      openPhoto(photo);
    },
    [keepPlace],
  );

  return (
    <div className="flex flex-col gap-6">
      <div className="-mb-3 space-y-2">
        <h1 className="text-xl sm:text-2xl">Your {countOf(batch.length, "Photo")}</h1>
        <NeedJumps groups={groups} />
      </div>
      {connectionError && <Notice tone="warn">{connectionError}</Notice>}
      {isOwn && (
        <PhotosBar
          selection={picker}
          purchase={{
            photos: ticks.ticked,
            decidedIds: idsOf(batch),
            isBusy: ticks.isBuying,
            start: () => ticks.buy(),
          }}
          onMore={() => act("menu")}
        />
      )}
      {groups.map((group, index) => (
        <NeedSection
          key={group.need}
          {...group}
          isFirst={index === 0}
          picker={isOwn ? picker : undefined}
          work={work}
          onOpen={open}
        >
          {isOwn && <NeedActions {...group} onAct={act} />}
        </NeedSection>
      ))}
      {dialog}
      <StartLink variant="secondary" className="self-center">
        Restore More Photos
      </StartLink>
    </div>
  );
}

import { useUser } from "@/lib/client/ui/shop-context";
import { toast } from "@/lib/client/ui/toast";
import { useTabState } from "@/lib/client/ui/use-tab-state";
import { idsOf } from "@/lib/domain/lists";
import type { HistoryPhoto } from "@/lib/domain/replies/photos";
import { MAX_SELECTED, withChange } from "@/lib/domain/selection/selection";
import { useOwnPhotos } from "./many-queries";
import type { PhotoSelection } from "./photo-selection";

export interface HistorySelection extends PhotoSelection {
  /** Undefined until those on other pages have been read. */
  photos?: HistoryPhoto[];
  /** Set when those could not be read. */
  readAgain?(): void;
}

/** It lasts across pages, searches and reloads. */
export function useHistorySelection(onPage: HistoryPhoto[]): HistorySelection {
  const [keptIds, keep] = useTabState<string[]>(`history-selection:${useUser().id}`, []);
  const pageIds = idsOf(onPage);
  const elsewhere = useOwnPhotos(keptIds.filter((id) => !pageIds.includes(id)));

  const known = new Map([...(elsewhere.data ?? []), ...onPage].map((photo) => [photo.id, photo]));
  const photos = keptIds.flatMap((id) => known.get(id) ?? []);
  const isRead = elsewhere.data !== undefined && !elsewhere.isPlaceholderData;
  // What the server no longer knows has been deleted.
  const ids = isRead ? idsOf(photos) : keptIds;

  return {
    ids,
    photos: photos.length === ids.length ? photos : undefined,
    readAgain: elsewhere.isError ? () => void elsewhere.refetch() : undefined,
    change(changedIds, isSelected) {
      const next = withChange(ids, changedIds, isSelected);
      if (next.length > MAX_SELECTED)
        toast.error(`You can select up to ${MAX_SELECTED} photos at a time.`);
      keep(next.slice(0, MAX_SELECTED));
    },
  };
}

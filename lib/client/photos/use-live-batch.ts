import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Restoration } from "@/lib/domain/replies/photos";
import { isUnfinished } from "@/lib/domain/photos/photos";
import { idsOf } from "@/lib/domain/lists";
import { api } from "@/lib/client/api/api";
import { PHOTOS_KEY } from "./photo-queries";
import { watchJobs } from "./watch-jobs";

/** Polling asks about each by itself, and the stream's address names them all. */
const WATCHED_AT_ONCE = 10;

/**
 * A customer's photos are restored in order, so it is enough to watch the head of the line. `useBatch`
 * brings any other news a little later.
 */
function nextInLine(photos: Restoration[]): Restoration[] {
  const unfinished = photos.filter(({ status }) => isUnfinished(status));
  const rankOf = ({ mode, status }: Restoration): number =>
    (mode === "ai" ? 0 : 2) + (status === "processing" ? 0 : 1);
  const next = [...unfinished]
    .sort((first, second) => rankOf(first) - rankOf(second))
    .slice(0, WATCHED_AT_ONCE);
  return unfinished.filter((photo) => next.includes(photo));
}

/** Keeps the cached batch up to date while any of its photos is unfinished. Returns a connection error. */
export function useLiveBatch(batchKeyId: string, photos: Restoration[]): string | null {
  const queryClient = useQueryClient();
  const [connectionError, setConnectionError] = useState<string | null>(null);
  const unfinishedIds = idsOf(nextInLine(photos)).join(",");
  const isLarge = photos.length > WATCHED_AT_ONCE;

  useEffect(() => {
    if (!unfinishedIds) return;
    const queryKey = [...PHOTOS_KEY, "batch", batchKeyId];
    function update(id: string, news: Partial<Restoration>): void {
      queryClient.setQueryData<Restoration[]>(queryKey, (batch) =>
        batch?.map((photo) => (photo.id === id ? { ...photo, ...news } : photo)),
      );
    }
    const readBatch = (): Promise<void> => queryClient.invalidateQueries({ queryKey });
    const readPhoto = (id: string): Promise<void> =>
      api("GET /photos/restoration/{id}", { id }).then((photo) => update(id, photo), readBatch);

    return watchJobs(unfinishedIds.split(","), {
      onConnectionError: setConnectionError,
      onUpdate({ jobId, ...news }) {
        update(jobId, news);
        // A finished photo also has sizes and a report, which events do not carry.
        if (news.status === "completed") void (isLarge ? readPhoto(jobId) : readBatch());
      },
    });
  }, [batchKeyId, unfinishedIds, isLarge, queryClient]);

  return unfinishedIds ? connectionError : null;
}

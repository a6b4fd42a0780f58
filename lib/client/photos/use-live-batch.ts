import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import type { Restoration } from "@/lib/domain/replies/photos";
import { isUnfinished } from "@/lib/domain/photos/photos";
import { PHOTOS_KEY } from "./photo-queries";
import { watchJobs } from "./watch-jobs";

/** Keeps the cached batch up to date while any of its photos is unfinished. Returns a connection error. */
export function useLiveBatch(batchKeyId: string, photos: Restoration[]): string | null {
  const queryClient = useQueryClient();
  const [connectionError, setConnectionError] = useState<string | null>(null);
  const unfinishedIds = photos
    .filter((photo) => isUnfinished(photo.status))
    .map((photo) => photo.id)
    .join(",");

  useEffect(() => {
    if (!unfinishedIds) return;
    const queryKey = [...PHOTOS_KEY, "batch", batchKeyId];
    return watchJobs(unfinishedIds.split(","), {
      onConnectionError: setConnectionError,
      onUpdate({ jobId, ...news }) {
        queryClient.setQueryData<Restoration[]>(queryKey, (batch) =>
          batch?.map((photo) => (photo.id === jobId ? { ...photo, ...news } : photo)),
        );
        // A finished photo also has sizes and a report, which events do not carry.
        if (news.status === "completed") void queryClient.invalidateQueries({ queryKey });
      },
    });
  }, [batchKeyId, unfinishedIds, queryClient]);

  return unfinishedIds ? connectionError : null;
}

import { useQuery } from "@tanstack/react-query";
import { api } from "@/lib/client/api/api";
import type { PreviewView } from "@/lib/domain/replies/funnel";
import { SECOND } from "@/lib/domain/time";

/** Shorter than the shop waits before it mails someone who seems to have left. */
const STILL_HERE_INTERVAL = 30 * SECOND;

export const previewViewKey = (id: string): string[] => ["preview-view", id];

/** Tells the shop that the owner sees this result, which the funnel counts and which spares her the "ready" mail. */
export function usePreviewView(id: string, isOwn = true): PreviewView | undefined {
  return useQuery({
    queryKey: previewViewKey(id),
    queryFn: () => api("POST /previews/{id}/seen", { id }),
    enabled: isOwn,
    staleTime: ({ state }) => (state.data?.isBatchReady ? Infinity : 0),
    refetchInterval: ({ state }) => state.data?.isBatchReady === false && STILL_HERE_INTERVAL,
  }).data;
}

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { api } from "@/lib/client/api/api";
import { useOnNews } from "@/lib/client/ui/use-on-news";
import type { BatchWork } from "@/lib/domain/replies/many";
import { SECOND } from "@/lib/domain/time";
import { PHOTOS_KEY } from "./photo-queries";

const REBUILD_REFRESH = 3 * SECOND;

/** Follows a batch's rebuilds with one request, and reloads the batch as they end. */
export function useBatchWork(id: string, sent?: BatchWork): BatchWork | undefined {
  const queryClient = useQueryClient();
  const { data } = useQuery({
    initialData: sent,
    queryKey: [...PHOTOS_KEY, "batch-work", id],
    queryFn: () => api("GET /photos/batch/{id}/work", { id }),
    refetchInterval: ({ state }) => (state.data?.rebuildingIds.length ? REBUILD_REFRESH : false),
  });
  useOnNews(id, data && JSON.stringify(data.rebuildingIds), () => {
    void queryClient.invalidateQueries({ queryKey: [...PHOTOS_KEY, "batch", id] });
  });
  return data;
}

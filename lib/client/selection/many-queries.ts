import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { api } from "@/lib/client/api/api";
import { PHOTOS_KEY } from "@/lib/client/photos/photo-queries";
import type { RebuildTerms } from "@/lib/domain/replies/many";
import type { HistoryPhoto } from "@/lib/domain/replies/photos";

/** Without those that are gone. */
export function useOwnPhotos(ids: string[]): UseQueryResult<HistoryPhoto[]> {
  return useQuery({
    queryKey: [...PHOTOS_KEY, "many", ids],
    queryFn: async () => (ids.length > 0 ? api("POST /photos/many/read", { body: { ids } }) : []),
    placeholderData: keepPreviousData,
    // Whether a photo is paid for must be today's word.
    gcTime: 0,
  });
}

export function useRebuildTerms({ enabled = true } = {}): UseQueryResult<RebuildTerms> {
  return useQuery({
    enabled,
    queryKey: [...PHOTOS_KEY, "rebuild-terms"],
    queryFn: () => api("GET /photos/many/rebuild"),
  });
}

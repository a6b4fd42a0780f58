import {
  keepPreviousData,
  type QueryClient,
  useQuery,
  type UseQueryResult,
} from "@tanstack/react-query";
import type { Allowances, HistoryPage, Restoration } from "@/lib/domain/replies/photos";
import { isUnfinished } from "@/lib/domain/photos/photos";
import { SECOND } from "@/lib/domain/time";
import { api, callApi } from "@/lib/client/api/api";
import { useIsHydrated } from "@/lib/client/ui/hydration";

export const PHOTOS_KEY = ["photos"];
/** Of the mutation that sends the wizard's photos. */
export const UPLOAD_KEY = ["upload"];
const AI_REFRESH = 5 * SECOND;
const SLOW_REFRESH = 20 * SECOND;

/** For when photos have come or gone. What is off screen is dropped, so it cannot show as it was. */
export function refreshPhotos(queryClient: QueryClient): Promise<void> {
  queryClient.removeQueries({ queryKey: PHOTOS_KEY, type: "inactive" });
  return queryClient.invalidateQueries({ queryKey: PHOTOS_KEY });
}

/** What came with a page that is only now starting is fresh. After Back it may be old. */
export function useSentData<Data>(initialData?: Data): {
  initialData?: Data;
  refetchOnMount: boolean;
} {
  return { initialData, refetchOnMount: useIsHydrated() };
}

export function useBatch(id: string, initialData?: Restoration[]): UseQueryResult<Restoration[]> {
  return useQuery({
    ...useSentData(initialData),
    queryKey: [...PHOTOS_KEY, "batch", id],
    queryFn: () => api("GET /photos/batch/{id}", { id }),
    // Events say nothing of a photo that is added or deleted on another device.
    refetchInterval: ({ state }) =>
      state.data?.some(({ status }) => isUnfinished(status)) ? SLOW_REFRESH : false,
  });
}

export function useAllowances({ enabled = true } = {}): UseQueryResult<Allowances> {
  return useQuery({
    enabled,
    queryKey: [...PHOTOS_KEY, "allowance"],
    queryFn: () => api("GET /photos/allowance"),
    // A purchase or a deletion on another page makes room.
    gcTime: 0,
  });
}

export function usePhoto(id: string): UseQueryResult<Restoration> {
  return useQuery({
    queryKey: [...PHOTOS_KEY, "one", id],
    queryFn: () => api("GET /photos/restoration/{id}", { id }),
  });
}

/** Takes what `historyQueryOf` gives. Starts from the page that the server sent, and keeps it fresh. */
export function useHistoryPage(
  query: string,
  initialData?: HistoryPage,
): UseQueryResult<HistoryPage> {
  return useQuery({
    queryKey: [...PHOTOS_KEY, "history", query],
    queryFn: () => callApi("GET /photos/history", { query: new URLSearchParams(query) }),
    placeholderData: keepPreviousData,
    ...useSentData(initialData),
    refetchInterval: ({ state }) =>
      state.data?.data.some((photo) => photo.mode === "ai" && isUnfinished(photo.status))
        ? AI_REFRESH
        : SLOW_REFRESH,
  });
}

import { useQuery, type UseQueryResult } from "@tanstack/react-query";
import { HISTORY_PAGE_SIZE, type HistoryPage } from "@/lib/domain/history";
import { isUnfinished, type Restoration } from "@/lib/domain/restorations";
import { SECOND } from "@/lib/domain/time";
import { api, callApi } from "./api";
import { useIsHydrated } from "./hydration";

export const PHOTOS_KEY = ["photos"];
const HISTORY_REFRESH = 5 * SECOND;

/** What came with a page that is only now starting is fresh. After Back it may be old. */
function useSentData<Data>(initialData?: Data): { initialData?: Data; refetchOnMount: boolean } {
  return { initialData, refetchOnMount: useIsHydrated() };
}

export function useBatch(id: string, initialData?: Restoration[]): UseQueryResult<Restoration[]> {
  return useQuery({
    ...useSentData(initialData),
    queryKey: [...PHOTOS_KEY, "batch", id],
    queryFn: () => api<Restoration[]>("GET", `/photos/batch/${encodeURIComponent(id)}`),
  });
}

export function useRestoration(id: string): UseQueryResult<Restoration> {
  return useQuery({
    queryKey: [...PHOTOS_KEY, "one", id],
    queryFn: () => api<Restoration>("GET", `/photos/restoration/${id}`),
  });
}

/** Starts from the page that the server sent, if it could, and keeps it fresh. */
export function useHistoryPage(
  page: number,
  initialData?: HistoryPage,
): UseQueryResult<HistoryPage> {
  return useQuery({
    queryKey: [...PHOTOS_KEY, "history", page],
    queryFn: () =>
      callApi<HistoryPage>("GET", `/photos/history?page=${page}&limit=${HISTORY_PAGE_SIZE}`),
    ...useSentData(initialData),
    refetchInterval: ({ state }) =>
      state.data?.data.some((photo) => photo.mode === "ai" && isUnfinished(photo.status))
        ? HISTORY_REFRESH
        : false,
  });
}

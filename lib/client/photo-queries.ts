import { keepPreviousData, useQuery, type UseQueryResult } from "@tanstack/react-query";
import { isUnfinished, type Restoration } from "@/lib/domain/restorations";
import { SECOND } from "@/lib/domain/time";
import { api, callApi } from "./api";

export const PHOTOS_KEY = ["photos"];
const HISTORY_PAGE_SIZE = 24;
const HISTORY_REFRESH = 5 * SECOND;

export interface HistoryPage {
  data: Restoration[];
  page: number;
  total: number;
  totalPages: number;
}

export function useBatch(id: string): UseQueryResult<Restoration[]> {
  return useQuery({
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

export function useHistoryPage(page: number): UseQueryResult<HistoryPage> {
  return useQuery({
    queryKey: [...PHOTOS_KEY, "history", page],
    queryFn: () =>
      callApi<HistoryPage>("GET", `/photos/history?page=${page}&limit=${HISTORY_PAGE_SIZE}`),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      state.data?.data.some((photo) => photo.mode === "ai" && isUnfinished(photo.status))
        ? HISTORY_REFRESH
        : false,
  });
}

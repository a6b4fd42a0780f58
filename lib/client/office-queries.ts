import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { SECOND } from "@/lib/domain/time";
import { api, callApi } from "./api";

const OFFICE_KEY = ["office"];
const REFRESH_INTERVAL = 60 * SECOND;

/** For the routes whose fields stand at the top of the reply. The old rows stay while new ones load. */
export function useAdminReport<Report>(path: string, query = ""): UseQueryResult<Report> {
  return useQuery({
    queryKey: [...OFFICE_KEY, path, query],
    queryFn: () => callApi<Report>("GET", `/admin/${path}?${query}`),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_INTERVAL,
  });
}

/** Asks more often while `isBusy` says that a job is about to change the answer. */
export function useOfficeData<Data>(
  path: string,
  isBusy: (data: Data) => boolean,
): UseQueryResult<Data> {
  return useQuery({
    queryKey: [...OFFICE_KEY, path],
    queryFn: () => api<Data>("GET", path),
    refetchInterval: ({ state }) =>
      state.data && isBusy(state.data) ? 2 * SECOND : REFRESH_INTERVAL,
  });
}

export function useRefreshOffice(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: OFFICE_KEY });
}

/** Calls the API, then reloads what is on screen: also after a refusal, which often means it is stale. */
export function useOfficeCall(): typeof api<void> {
  const refresh = useRefreshOffice();
  return (...request) => api(...request).finally(refresh);
}

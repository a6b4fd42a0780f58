import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import { useUrlFilters } from "@/lib/client/ui/use-url-filters";
import { SECOND } from "@/lib/domain/time";
import { api, apiUrl, callApi } from "@/lib/client/api/api";
import type { Address, Call, DataOf, Endpoint, ReplyOf } from "@/lib/client/api/endpoints";

const OFFICE_KEY = ["office"];
const REFRESH_INTERVAL = 60 * SECOND;

/** For the routes whose fields stand at the top of the reply. The old rows stay while new ones load. */
export function useAdminReport<Name extends Endpoint>(
  ...call: Call<Name>
): UseQueryResult<ReplyOf<Name>> {
  return useQuery({
    queryKey: [...OFFICE_KEY, apiUrl(call[0], (call[1] ?? {}) as Address<Name>)],
    queryFn: () => callApi<Name>(...call),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_INTERVAL,
  });
}

/** As `useAdminReport`, with the filters that stand in the page's address. */
export function useFilteredReport<Name extends Endpoint>(
  endpoint: Name,
): UseQueryResult<ReplyOf<Name>> {
  return useAdminReport(...([endpoint, { query: useUrlFilters().query }] as unknown as Call<Name>));
}

/** Asks more often while `isBusy` says that a job is about to change the answer. */
export function useOfficeData<Name extends Endpoint>(
  isBusy: (data: DataOf<Name>) => boolean,
  ...call: Call<Name>
): UseQueryResult<DataOf<Name>> {
  return useQuery({
    queryKey: [...OFFICE_KEY, ...call],
    queryFn: () => api<Name>(...call),
    refetchInterval: ({ state }) =>
      state.data && isBusy(state.data) ? 2 * SECOND : REFRESH_INTERVAL,
  });
}

export function useRefreshOffice(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () => queryClient.invalidateQueries({ queryKey: OFFICE_KEY });
}

/** Calls the API, then reloads what is on screen: also after a refusal, which often means it is stale. */
export function useOfficeCall(): typeof api {
  const refresh = useRefreshOffice();
  return (...request) => api(...request).finally(refresh);
}

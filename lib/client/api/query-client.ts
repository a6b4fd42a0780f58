import { QueryClient } from "@tanstack/react-query";
import { MINUTE, SECOND } from "@/lib/domain/time";
import { isRefusal } from "./api";

const MAX_RETRIES = 3;

export function makeQueryClient(): QueryClient {
  return new QueryClient({
    defaultOptions: {
      queries: {
        retry: (failures, error) => failures < MAX_RETRIES && !isRefusal(error),
        retryDelay: (failures) => Math.min(SECOND * 2 ** failures, 30 * SECOND),
        gcTime: 5 * MINUTE,
        // Offline, an error with Try Again is clearer than a spinner that waits in silence.
        networkMode: "always",
        refetchOnReconnect: true,
      },
      mutations: { networkMode: "always" },
    },
  });
}

import { useQueryClient } from "@tanstack/react-query";
import type { api } from "@/lib/client/api/api";
import { refreshPhotos } from "@/lib/client/photos/photo-queries";
import { useOfficeCall } from "./office-queries";

/** As `useOfficeCall`, for calls that may also move photos into or out of the admin's own History. */
export function useClientCall(): typeof api {
  const call = useOfficeCall();
  const queryClient = useQueryClient();
  return (...request) => call(...request).finally(() => refreshPhotos(queryClient));
}

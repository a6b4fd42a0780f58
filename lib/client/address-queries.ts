import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import { EMPTY_RECIPIENT, fromSavedDefaults, type Recipient } from "@/lib/domain/prints/recipient";
import { api } from "./api";

const SAVED_ADDRESS_KEY = ["saved-address"];

export function useSavedAddress(): UseQueryResult<Recipient> {
  return useQuery({
    queryKey: SAVED_ADDRESS_KEY,
    queryFn: async () => fromSavedDefaults(await api("GET /user-profile")),
    retry: false,
  });
}

/** Returns the function that saves an address, or with null forgets it. */
export function useSaveAddress(): (address: Recipient | null) => Promise<void> {
  const queryClient = useQueryClient();
  return async (address) => {
    if (address) await api("PUT /user-profile/shipping-address", { body: address });
    else await api("DELETE /user-profile/shipping-address");
    queryClient.setQueryData(SAVED_ADDRESS_KEY, address ?? EMPTY_RECIPIENT);
  };
}

import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import { EMPTY_RECIPIENT, fromSavedDefaults, type Recipient } from "@/lib/domain/prints/recipient";
import type { AddressEntry } from "@/lib/domain/replies/cart";
import { api } from "@/lib/client/api/api";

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

const ADDRESS_BOOK_KEY = ["address-book"];

export function useAddressBook(): UseQueryResult<AddressEntry[]> {
  return useQuery({
    queryKey: ADDRESS_BOOK_KEY,
    queryFn: () => api("GET /user-profile/addresses"),
    retry: false,
  });
}

interface AddressBookChanges {
  keep(address: Recipient): Promise<unknown>;
  forget(id: string): Promise<unknown>;
}

export function useAddressBookChanges(): AddressBookChanges {
  const queryClient = useQueryClient();
  const reload = (): Promise<void> => queryClient.invalidateQueries({ queryKey: ADDRESS_BOOK_KEY });
  return {
    keep: (body) => api("POST /user-profile/addresses", { body }).finally(reload),
    forget: (id) => api("DELETE /user-profile/addresses/{id}", { id }).finally(reload),
  };
}

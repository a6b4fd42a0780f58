import { skipToken, useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import type { Checkout, Order, OrderLine } from "@/lib/domain/replies/orders";
import { SECOND } from "@/lib/domain/time";
import { api, ApiError, apiUrl, hasCode } from "@/lib/client/api/api";
import { enterCarriedCoupon } from "@/lib/client/marketing/carried-coupon";
import { CART_KEY } from "./cart-queries";
import { PHOTOS_KEY, refreshPhotos } from "@/lib/client/photos/photo-queries";

export const CHECKOUT_KEY = ["checkout"];
export const ORDERS_KEY = ["orders"];
const CONFIRM_INTERVAL = 4 * SECOND;

export function useOrders(): UseQueryResult<Order[]> {
  return useQuery({ queryKey: ORDERS_KEY, queryFn: () => api("GET /orders") });
}

export function useOrder(id: string): UseQueryResult<Order> {
  return useQuery({
    queryKey: [...ORDERS_KEY, id],
    queryFn: () => api("GET /orders/{id}", { id }),
    refetchInterval: ({ state }) =>
      state.data?.lines.some(({ print }) => print?.change === "waiting") ? 2 * SECOND : false,
  });
}

export function confirmSession(sessionId: string): Promise<Order> {
  return api("POST /payments/confirm", { body: { sessionId } });
}

/** Has the server ask the provider, and keeps asking while the answer can still change. */
export function useConfirmedOrder(sessionId: string): UseQueryResult<Order> {
  const queryClient = useQueryClient();
  return useQuery({
    queryKey: ["confirmation", sessionId],
    async queryFn() {
      const order = await confirmSession(sessionId);
      void queryClient.invalidateQueries({ queryKey: CART_KEY });
      void queryClient.invalidateQueries({ queryKey: PHOTOS_KEY });
      return order;
    },
    refetchInterval: ({ state }) =>
      state.data?.status === "awaiting_payment" ? CONFIRM_INTERVAL : false,
  });
}

/** Opens it once, so that the card form stays mounted. */
export function useCheckout(): UseQueryResult<Checkout> {
  const queryClient = useQueryClient();
  return useQuery({
    queryKey: CHECKOUT_KEY,
    queryFn: () =>
      enterCarriedCoupon()
        .then(() => api("POST /payments/create-checkout-session"))
        .catch((error: unknown) => {
          if (hasCode(error, "preview_renewed")) void refreshPhotos(queryClient);
          throw error;
        })
        .finally(() => void queryClient.invalidateQueries({ queryKey: CART_KEY })),
    staleTime: Infinity,
    refetchOnWindowFocus: false,
    refetchOnReconnect: ({ state: { error } }) => error instanceof ApiError && error.status === 0,
    gcTime: 0,
    retry: (_count, error) => hasCode(error, "preview_renewing"),
    retryDelay: CONFIRM_INTERVAL,
  });
}

/** An open checkout can be paid, or ended by a change to the cart, in another window. */
export function useWatchedOrder(id: string | undefined): Order | undefined {
  return useQuery({
    queryKey: ["watched-order", id],
    queryFn: id ? () => api("GET /orders/{id}", { id }) : skipToken,
    refetchInterval: CONFIRM_INTERVAL,
    gcTime: 0,
  }).data;
}

/** `state` makes the page load it again once its watermark has gone. */
export function orderedPictureUrl({ id }: OrderLine, { paidAt }: Order): string {
  return `${apiUrl("GET /orders/prints/{id}/picture", { id })}?state=${paidAt ? "p" : "u"}`;
}

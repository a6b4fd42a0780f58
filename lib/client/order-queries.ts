import { useQuery, useQueryClient, type UseQueryResult } from "@tanstack/react-query";
import type { Cart } from "@/lib/domain/cart";
import type { Checkout, Order } from "@/lib/domain/orders";
import { SECOND } from "@/lib/domain/time";
import { api } from "./api";
import { CART_KEY } from "./cart-queries";
import { PHOTOS_KEY } from "./photo-queries";

const ORDERS_KEY = ["orders"];
const CONFIRM_INTERVAL = 4 * SECOND;

export function useOrders(): UseQueryResult<Order[]> {
  return useQuery({ queryKey: ORDERS_KEY, queryFn: () => api<Order[]>("GET", "/orders") });
}

export function useOrder(id: string): UseQueryResult<Order> {
  return useQuery({
    queryKey: [...ORDERS_KEY, id],
    queryFn: () => api<Order>("GET", `/orders/${encodeURIComponent(id)}`),
  });
}

export function confirmSession(sessionId: string): Promise<Order> {
  return api<Order>("POST", "/payments/confirm", { sessionId });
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

/** A changed cart opens a new checkout. Nothing else does, so the card form stays mounted. */
export function useCheckout(cart: Cart): UseQueryResult<Checkout> {
  const contents = [
    ...cart.items.map((item) => item.id),
    ...cart.printItems.map((item) => `${item.id}x${item.copies}`),
  ];
  return useQuery({
    queryKey: ["checkout", ...contents],
    queryFn: () => api<Checkout>("POST", "/payments/create-checkout-session"),
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });
}

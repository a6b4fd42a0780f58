import {
  useIsMutating,
  useMutation,
  type UseMutationResult,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from "@tanstack/react-query";
import pRetry from "p-retry";
import { idsOf } from "@/lib/domain/lists";
import type { Cart, PrintCartItem } from "@/lib/domain/replies/cart";
import type { Restoration } from "@/lib/domain/replies/photos";
import { api, ApiError, apiUrl, hasCode, isRefusal, unlessGone } from "@/lib/client/api/api";
import { enterCarriedCoupon } from "@/lib/client/marketing/carried-coupon";
import type { Call, Endpoint } from "@/lib/client/api/endpoints";
import { useIsHydrated } from "@/lib/client/ui/hydration";

export const CART_KEY = ["cart"];

export function useCart(): UseQueryResult<Cart> {
  return useQuery({
    queryKey: CART_KEY,
    queryFn: () => enterCarriedCoupon().then(() => api("GET /cart")),
  });
}

/** For what the server renders, with no cart. The header may fetch it before that part hydrates. */
export function useHydratedCart(): Cart | undefined {
  const { data } = useCart();
  return useIsHydrated() ? data : undefined;
}

/** Changes reach the server in the order of the taps, and the checkout waits for them all. */
const CART_CHANGES = { mutationKey: ["cart-change"], scope: { id: "cart" } };
const RETRIES = 2;

/** Runs a change and stays pending until the cart has been read again. */
export function useCartChange<Input>(
  change: (input: Input) => Promise<unknown>,
  onError?: (error: Error, input: Input) => void,
): UseMutationResult<unknown, Error, Input> {
  const queryClient = useQueryClient();
  return useMutation({
    ...CART_CHANGES,
    mutationFn: change,
    onError,
    onSettled: () => queryClient.invalidateQueries({ queryKey: CART_KEY }),
  });
}

export function useIsCartChanging(): boolean {
  return useIsMutating({ mutationKey: CART_CHANGES.mutationKey }) > 0;
}

/** For a request that is safe to repeat. Without a reply it may well have worked, so it is sent again. */
export async function sendUntilAnswered<Name extends Endpoint>(...call: Call<Name>): Promise<void> {
  await pRetry(() => api<Name>(...call), {
    retries: RETRIES,
    minTimeout: 0,
    shouldRetry: ({ error }) => error instanceof ApiError && error.status === 0,
  });
}

export async function removeFromCart(kind: "item" | "print", id: string): Promise<void> {
  await sendUntilAnswered(`DELETE /cart/${kind}/{id}`, { id }).catch(unlessGone);
}

export function isForSale(photo: Restoration): boolean {
  return photo.status === "completed" && !photo.isPaid && !photo.preparedForBatchId;
}

export function addPhotoToCart({ id }: Pick<Restoration, "id">): Promise<void> {
  return sendUntilAnswered("POST /cart/add", { body: { restorationId: id } });
}

/** In one request: all or none, passing over any that are in the cart or paid for already. */
export async function addPhotosToCart(photos: Pick<Restoration, "id">[]): Promise<void> {
  if (photos.length === 0) return;
  await sendUntilAnswered("POST /cart/add-many", { body: { restorationIds: idsOf(photos) } });
}

export async function removePhotosFromCart(photos: Pick<Restoration, "id">[]): Promise<void> {
  if (photos.length === 0) return;
  await sendUntilAnswered("POST /cart/remove-many", { body: { restorationIds: idsOf(photos) } });
}

export function describeAddError(error: Error): string {
  if (hasCode(error, "already_in_cart")) return "This restoration is already in your cart";
  if (hasCode(error, "already_paid"))
    return "This restoration has already been paid for and cannot be added to cart";
  return isRefusal(error) ? error.message : "Failed to add item to cart. Please try again.";
}

/** The server ignores `state`. It changes the address when the picture does. */
export function printPictureUrl({ id, option, picture }: PrintCartItem): string {
  return `${apiUrl("GET /cart/print/{id}/picture", { id })}?state=${option}-${picture.version}`;
}

import { cartQuantitySchema } from "@/lib/domain/schemas/cart";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { getCartItem, removeCartItem } from "@/lib/use-cases/cart/change-cart";

/** A restoration is bought once, so its quantity stays 1 whatever is asked for. */
export const PUT = userRoute(async ({ request, caller, params }) => {
  await readJson(request, cartQuantitySchema);
  return ok(await getCartItem(caller.id, params.id));
});

export const DELETE = userRoute(async ({ caller, params }) => {
  await removeCartItem(caller.id, params.id);
  return ok();
});

import { ok, userRoute } from "@/lib/http/route";
import { clearCart } from "@/lib/use-cases/cart/change-cart";
import { getCart } from "@/lib/use-cases/cart/get-cart";

export const GET = userRoute(async ({ caller }) => ok(await getCart(caller.id)));

export const DELETE = userRoute(async ({ caller }) => {
  await clearCart(caller.id);
  return ok();
});

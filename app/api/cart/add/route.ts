import { addToCartSchema } from "@/lib/domain/schemas/cart";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { addToCart } from "@/lib/use-cases/cart/add-to-cart";

export const POST = userRoute(async ({ request, caller }) => {
  const { restorationId } = await readJson(request, addToCartSchema);
  return ok(await addToCart(caller.id, restorationId), 201);
});

import { addPrintSchema } from "@/lib/domain/schemas/cart";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { addPrintToCart } from "@/lib/use-cases/cart/add-to-cart";
import { clearPrints } from "@/lib/use-cases/cart/change-cart";

export const POST = userRoute(async ({ request, caller }) =>
  ok(await addPrintToCart(caller.id, await readJson(request, addPrintSchema)), 201),
);

export const DELETE = userRoute(async ({ caller }) => {
  await clearPrints(caller.id);
  return ok();
});

import { putBackSchema } from "@/lib/domain/schemas/cart";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { putBack } from "@/lib/use-cases/cart/change-cart";

export const POST = userRoute(async ({ request, caller }) => {
  const { ids } = await readJson(request, putBackSchema);
  return ok(await putBack(caller.id, ids));
});

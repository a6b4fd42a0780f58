import { sessionSchema } from "@/lib/domain/schemas/cart";
import { readJson } from "@/lib/http/read-request";
import { ok, userRoute } from "@/lib/http/route";
import { confirmPayment } from "@/lib/use-cases/orders/confirm-payment";

export const POST = userRoute(async ({ request, caller }) => {
  const { sessionId } = await readJson(request, sessionSchema);
  return ok(await confirmPayment(caller.id, sessionId));
});

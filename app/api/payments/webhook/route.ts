import { readBytes } from "@/lib/http/read-request";
import { ok, publicRoute } from "@/lib/http/route";
import { handlePaymentEvent } from "@/lib/use-cases/orders/handle-payment-event";

export const POST = publicRoute(async ({ request }) => {
  await handlePaymentEvent(await readBytes(request), request.headers.get("stripe-signature") ?? "");
  return ok();
});

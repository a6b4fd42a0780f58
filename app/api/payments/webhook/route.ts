import { readBytes } from "@/lib/http/read-request";
import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { handlePaymentEvent } from "@/lib/use-cases/orders/handle-payment-event";

export const POST = route({
  summary: "Stripe's signed events",
  access: "signed",
  reply: DONE,
  handle: async ({ request }) =>
    handlePaymentEvent(await readBytes(request), request.headers.get("stripe-signature") ?? ""),
});

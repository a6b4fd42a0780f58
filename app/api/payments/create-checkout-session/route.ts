import { flatReply, userRoute } from "@/lib/http/route";
import { createCheckout } from "@/lib/use-cases/cart/create-checkout";

/** The body is never read: items, prices and the e-mail address all come from the server. */
export const POST = userRoute(async ({ caller }) => {
  const checkout = await createCheckout(caller);
  const { clientSecret, sessionId } = checkout;
  return flatReply({ clientSecret, sessionId, data: checkout });
});

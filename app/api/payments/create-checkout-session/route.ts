import { checkoutReply } from "@/lib/domain/replies/orders";
import { flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { createCheckout } from "@/lib/use-cases/cart/create-checkout";
import { noteCheckout } from "@/lib/use-cases/marketing/funnel";

export const POST = route({
  summary: "Open a checkout for the stored cart. Any body is ignored",
  access: "user",
  reply: flat(checkoutReply.omit({ order: true }).extend({ data: checkoutReply })),
  async handle({ caller }) {
    const checkout = await createCheckout(caller);
    await noteCheckout(caller.id);
    return { clientSecret: checkout.clientSecret, sessionId: checkout.sessionId, data: checkout };
  },
});

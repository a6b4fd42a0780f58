import { DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { dismissNotices } from "@/lib/use-cases/cart/cart-notices";

export const DELETE = route({
  summary: "Dismiss this notice of the cart, and all older ones",
  access: "user",
  reply: DONE,
  handle: ({ caller, params }) => dismissNotices(caller.id, params.id),
});

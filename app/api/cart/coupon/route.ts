import { cartReply } from "@/lib/domain/replies/cart";
import { couponCodeSchema } from "@/lib/domain/schemas/cart";
import { data, DONE } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { enterCoupon, removeCoupon } from "@/lib/use-cases/cart/enter-coupon";

export const PUT = route({
  summary: "Enter a coupon, in place of any other",
  access: "user",
  body: couponCodeSchema,
  reply: data(cartReply),
  handle: ({ caller, body }) => enterCoupon(caller.id, body.code),
});

export const DELETE = route({
  summary: "Take the coupon out",
  access: "user",
  reply: DONE,
  handle: ({ caller }) => removeCoupon(caller.id),
});

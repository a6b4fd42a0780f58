import { couponListReply, couponReply } from "@/lib/domain/replies/money";
import { couponSchema, couponsQuerySchema } from "@/lib/domain/schemas/money";
import { data, flat } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { createCoupon, listCoupons } from "@/lib/use-cases/admin/money/manage-coupons";

export const GET = route({
  summary: "Coupons and their uses, newest first",
  access: "admin",
  query: couponsQuerySchema,
  reply: flat(couponListReply),
  handle: ({ query }) => listCoupons(query),
});

export const POST = route({
  summary: "Make a coupon",
  access: "admin",
  body: couponSchema,
  reply: data(couponReply, 201),
  handle: ({ caller, body }) => createCoupon(caller, body),
});

import { couponReply } from "@/lib/domain/replies/money";
import { couponSchema } from "@/lib/domain/schemas/money";
import { data } from "@/lib/http/replies";
import { route } from "@/lib/http/route";
import { changeCoupon } from "@/lib/use-cases/admin/money/manage-coupons";

export const PUT = route({
  summary: "Replace a coupon's terms",
  access: "admin",
  body: couponSchema,
  reply: data(couponReply),
  handle: ({ caller, params, body }) => changeCoupon(caller, params.id, body),
});

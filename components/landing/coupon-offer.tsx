import { TicketPercentIcon } from "lucide-react";
import type { ReactElement } from "react";
import { type CouponValue, describeCoupon } from "@/lib/domain/money/coupons";

export function CouponOffer({ coupon }: { coupon: CouponValue & { code: string } }): ReactElement {
  return (
    <p className="tone-good mb-3 flex justify-center gap-2 rounded-xl px-3 py-1.5 text-sm sm:mb-6 sm:text-base">
      <TicketPercentIcon className="size-5 shrink-0 self-center" />
      <span>
        Your coupon <strong>{coupon.code}</strong>: {describeCoupon(coupon)}
      </span>
    </p>
  );
}

import { clsx } from "clsx";
import type { ReactElement } from "react";
import { formatDollars } from "@/lib/domain/money/money";
import type { Totals } from "@/lib/domain/replies/cart";

export function AmountRow({
  label,
  amount,
  isTotal,
}: {
  label: string;
  amount: number;
  isTotal?: boolean;
}): ReactElement {
  return (
    <div
      className={clsx(
        "flex justify-between gap-4",
        isTotal && "border-line border-t pt-2 text-xl font-semibold",
        amount < 0 && "text-good",
      )}
    >
      <dt>{label}</dt>
      <dd className="tabular-nums">{formatDollars(amount)}</dd>
    </div>
  );
}

export function TotalsList({
  totals,
}: {
  totals: Totals & { tax?: number; refunded?: number };
}): ReactElement {
  const {
    subtotal,
    discountPercent,
    discountAmount,
    credit,
    couponCode,
    couponAmount,
    waived,
    shipping,
    total,
    tax = 0,
    refunded = 0,
  } = totals;
  return (
    <dl className="space-y-1">
      <AmountRow label="Subtotal" amount={subtotal} />
      {discountAmount > 0 && (
        <AmountRow label={`Batch discount (${discountPercent}%)`} amount={-discountAmount} />
      )}
      {credit > 0 && <AmountRow label="Credit for your earlier payment" amount={-credit} />}
      {couponAmount > 0 && <AmountRow label={`Coupon ${couponCode}`} amount={-couponAmount} />}
      {shipping > 0 && <AmountRow label="Extra postage" amount={shipping} />}
      {waived > 0 && <AmountRow label="Too little to charge" amount={-waived} />}
      {tax > 0 && <AmountRow label="Tax" amount={tax} />}
      <AmountRow label="Total" amount={total} isTotal />
      {refunded > 0 && <AmountRow label="Refunded" amount={-refunded} />}
    </dl>
  );
}

import type { OrderRow } from "@/db/schema";
import type { LineAmounts } from "@/lib/domain/money/bill";
import { toDollars } from "@/lib/domain/money/money";
import { sum } from "@/lib/domain/numbers";
import type { Totals } from "@/lib/domain/replies/cart";

export function totalsOf(
  lines: LineAmounts[],
  { discountPercent, couponCode }: Pick<OrderRow, "discountPercent" | "couponCode">,
): Totals {
  const goods = lines.filter((line) => line.kind !== "shipping");
  const postage = lines.filter((line) => line.kind === "shipping");
  return {
    subtotal: toDollars(sum(goods.map((line) => line.quantity * line.unitCents))),
    discountPercent,
    discountAmount: toDollars(sum(goods.map((line) => line.discountCents))),
    credit: toDollars(sum(goods.map((line) => line.creditCents))),
    couponCode,
    couponAmount: toDollars(sum(goods.map((line) => line.couponCents))),
    waived: toDollars(sum(lines.map((line) => line.waivedCents))),
    shipping: toDollars(sum(postage.map((line) => line.unitCents))),
    total: toDollars(sum(lines.map((line) => line.totalCents))),
  };
}

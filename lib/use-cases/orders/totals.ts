import type { OrderLineRow } from "@/db/schema";
import { toDollars } from "@/lib/domain/money";
import { sum } from "@/lib/domain/numbers";
import type { Totals } from "@/lib/domain/replies/cart";

export type Amounts = Pick<
  OrderLineRow,
  "kind" | "quantity" | "unitCents" | "discountCents" | "creditCents" | "totalCents"
>;

export function totalsOf(lines: Amounts[], discountPercent: number): Totals {
  const goods = lines.filter((line) => line.kind !== "shipping");
  const postage = lines.filter((line) => line.kind === "shipping");
  return {
    subtotal: toDollars(sum(goods.map((line) => line.quantity * line.unitCents))),
    discountPercent,
    discountAmount: toDollars(sum(goods.map((line) => line.discountCents))),
    credit: toDollars(sum(goods.map((line) => line.creditCents))),
    shipping: toDollars(sum(postage.map((line) => line.totalCents))),
    total: toDollars(sum(lines.map((line) => line.totalCents))),
  };
}

import { sum } from "@/lib/domain/numbers";
import type { LineKind } from "@/lib/domain/orders/orders";
import type { CheckoutRequest } from "./payments";

type Line = CheckoutRequest["lines"][number];

export const MAX_STRIPE_LINES = 100;

const NAMES: Record<LineKind, string> = {
  restoration: "Photo restorations",
  print: "Prints",
  shipping: "Shipping",
};

function groupBy(lines: Line[], keyOf: (line: Line) => string): Line[][] {
  const groups = new Map<string, Line[]>();
  for (const line of lines) groups.set(keyOf(line), [...(groups.get(keyOf(line)) ?? []), line]);
  return [...groups.values()];
}

function quantityOf(lines: Line[]): number {
  return sum(lines.map(({ quantity }) => quantity));
}

function joinEqual(lines: Line[]): Line[] {
  return groupBy(
    lines,
    ({ kind, description, unitCents }) => `${kind} ${unitCents} ${description}`,
  ).map((equal) => ({ ...equal[0], quantity: quantityOf(equal) }));
}

function joinByKind(lines: Line[]): Line[] {
  return groupBy(lines, ({ kind }) => kind).map((ofKind) => ({
    kind: ofKind[0].kind,
    description: `${NAMES[ofKind[0].kind]} × ${quantityOf(ofKind)}`,
    quantity: 1,
    unitCents: sum(ofKind.map(({ quantity, unitCents }) => quantity * unitCents)),
  }));
}

/**
 * As much detail as Stripe has room for, to the same cent. Kinds stay apart, since each has its own
 * tax code. Receipts and refunds go by the order's own lines.
 */
export function fitToStripe(lines: Line[]): Line[] {
  if (lines.length <= MAX_STRIPE_LINES) return lines;
  const joined = joinEqual(lines);
  return joined.length <= MAX_STRIPE_LINES ? joined : joinByKind(lines);
}

import type { Cents } from "@/lib/domain/money/money";

interface PaidLine {
  /** What the AI result cost, after its discount and before tax. */
  lineCents: Cents;
  /** What was charged for the order's lines that have no refund of their own, with tax. */
  keptCents: Cents;
  /** Refunds of the order that belong to no line. Every kept line bears its share. */
  looseRefundCents: Cents;
}

/** What the customer is still out of pocket for one line. */
export function netPaid({ lineCents, keptCents, looseRefundCents }: PaidLine): Cents {
  if (looseRefundCents >= keptCents) return 0;
  return Math.floor((lineCents * (keptCents - looseRefundCents)) / keptCents);
}

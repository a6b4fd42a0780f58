import { formatCount, sum } from "@/lib/domain/numbers";

/** Money is whole cents everywhere except in JSON replies, which hold dollars. */
export type Cents = number;

export const CURRENCY = "usd";

export function toDollars(cents: Cents): number {
  return cents / 100;
}

export function toCents(dollars: number): Cents {
  return Math.round(dollars * 100);
}

export function formatCents(cents: Cents): string {
  const amount = Math.abs(Math.round(cents));
  const fraction = String(amount % 100).padStart(2, "0");
  return `${cents < 0 ? "-" : ""}$${formatCount(Math.floor(amount / 100))}.${fraction}`;
}

export function formatDollars(dollars: number): string {
  return formatCents(toCents(dollars));
}

/** Rounds half up to a cent. */
export function percentOf(amount: Cents, percent: number): Cents {
  return Math.floor((amount * percent + 50) / 100);
}

/** Splits an amount in proportion to the weights. Spare cents go to the largest remainders. */
export function spread(amount: Cents, weights: readonly number[]): Cents[] {
  const totalWeight = sum(weights);
  if (totalWeight === 0) return weights.map(() => 0);

  const shares = weights.map((weight) => Math.floor((amount * weight) / totalWeight));
  const byRemainder = weights
    .map((weight, index) => ({ index, remainder: (amount * weight) % totalWeight }))
    .sort((a, b) => b.remainder - a.remainder);
  for (const { index } of byRemainder.slice(0, amount - sum(shares))) shares[index] += 1;
  return shares;
}

/** Converts each amount of a table, as between cents and dollars. A null stays. */
export function convertAmounts<Table extends Partial<Record<string, number | null>>>(
  table: Table,
  convert: (amount: number) => number,
): Table {
  const entries = Object.entries(table).map(([key, amount]) => [key, amount && convert(amount)]);
  return Object.fromEntries(entries) as Table;
}

import { formatUtcDate } from "@/lib/domain/time";
import { type CountryCode, type Recipient, recipientKey } from "./recipient";

export const FASTER_DELIVERIES = ["standard", "express"] as const;
export type FasterDelivery = (typeof FASTER_DELIVERIES)[number];

export const DELIVERIES = ["budget", ...FASTER_DELIVERIES] as const;
export type Delivery = (typeof DELIVERIES)[number];

/** Also the lab's names for its shipping methods. */
export const DELIVERY_NAMES = {
  budget: "Budget",
  standard: "Standard",
  express: "Express",
} as const;

/** Prints to one person at one speed travel together, and pay one postage. */
export function parcelKey({
  recipient,
  delivery,
}: {
  recipient: Recipient;
  delivery: Delivery;
}): string {
  return `${delivery}\n${recipientKey(recipient)}`;
}

type WorkingDays = [fewest: number, most: number];

/** From Prodigi's FAQ. */
const MAKING: WorkingDays = [1, 4];

/** Our own allowances: the lab's API gives no dates. */
const TRANSIT: Record<Delivery, WorkingDays> = {
  budget: [4, 10],
  standard: [3, 6],
  express: [1, 3],
};
const FAR_FROM_A_LAB: Partial<Record<CountryCode, number>> = { CA: 3, AU: 3 };

/** Days in UTC, as `2026-03-05`. */
export interface Arrival {
  earliest: string;
  latest: string;
}

function addWorkingDays(from: Date, count: number): string {
  const day = new Date(from);
  for (let left = count; left > 0;) {
    day.setUTCDate(day.getUTCDate() + 1);
    if (day.getUTCDay() % 6 !== 0) left -= 1;
  }
  return day.toISOString().slice(0, 10);
}

export function estimateArrival(
  orderedAt: Date,
  country: CountryCode,
  delivery: Delivery,
): Arrival {
  const [fewest, most] = TRANSIT[delivery];
  return {
    earliest: addWorkingDays(orderedAt, MAKING[0] + fewest),
    latest: addWorkingDays(orderedAt, MAKING[1] + most + (FAR_FROM_A_LAB[country] ?? 0)),
  };
}

export type Timing = "in_time" | "uncertain" | "late";

/** In time only if the whole estimate is. `neededBy` is a day, as `2026-03-05`. */
export function timingOf({ earliest, latest }: Arrival, neededBy: string): Timing {
  if (latest <= neededBy) return "in_time";
  return earliest <= neededBy ? "uncertain" : "late";
}

/** "March 5". */
export function describeDay(day: string): string {
  return formatUtcDate(day).split(",")[0];
}

/** "March 5 to March 12". */
export function describeArrival({ earliest, latest }: Arrival): string {
  return `${describeDay(earliest)} to ${describeDay(latest)}`;
}

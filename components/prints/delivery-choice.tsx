"use client";

import { type ReactElement, useId, useState } from "react";
import { TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { usePrices } from "@/lib/client/cart/price-queries";
import { type Cents, formatCents } from "@/lib/domain/money/money";
import { deliveriesOnSale } from "@/lib/domain/money/price-list";
import {
  type Arrival,
  type Delivery,
  DELIVERY_NAMES,
  describeArrival,
  describeDay,
  estimateArrival,
  type Timing,
  timingOf,
} from "@/lib/domain/prints/delivery";
import { TimingBadge } from "./needed-by";
import { addedPostage, type ParcelProps } from "./print-choices";

interface Offer {
  delivery: Delivery;
  arrival: Arrival;
  cents: Cents;
  /** Null until she names a day. */
  timing: Timing | null;
}

/** For a choice that may miss her day. `offers` has the slowest first. */
function adviceOn(offers: Offer[], neededBy: string): string {
  const day = describeDay(neededBy);
  const [cheapest] = offers
    .filter(({ timing }) => timing === "in_time")
    .sort((a, b) => a.cents - b.cents);
  if (cheapest) return `For ${day}, we suggest ${DELIVERY_NAMES[cheapest.delivery]}.`;
  const { delivery, arrival } = offers[offers.length - 1];
  return `We cannot count on ${day}. Even ${DELIVERY_NAMES[delivery]} may take until ${describeDay(arrival.latest)}.`;
}

/** Her day never changes the shipping by itself, since that would change the price. */
export function DeliveryChoice({ parcel, onChange }: ParcelProps): ReactElement {
  const { recipient, choices, neededBy, startedDeliveries } = parcel;
  const prices = usePrices();
  const name = useId();
  const [today] = useState(() => new Date());

  const offers = deliveriesOnSale(prices).map((delivery): Offer => {
    const arrival = estimateArrival(today, recipient.countryCode, delivery);
    const cents = addedPostage(prices, { ...parcel, delivery });
    return { delivery, arrival, cents, timing: neededBy ? timingOf(arrival, neededBy) : null };
  });
  const chosen = offers.find(({ delivery }) => delivery === parcel.delivery);

  return (
    <div className="space-y-3">
      <TextField
        label="Needed by (optional)"
        type="date"
        min={today.toISOString().slice(0, 10)}
        max="9999-12-31"
        className="sm:max-w-xs"
        value={choices.neededBy ?? neededBy ?? ""}
        onChange={(event) => onChange({ ...choices, neededBy: event.target.value })}
      />
      <fieldset className="min-w-0">
        <legend className="font-semibold">Shipping, with its estimated arrival</legend>
        {offers.map(({ delivery, arrival, cents, timing }) => (
          <label
            key={delivery}
            className="grid cursor-pointer grid-cols-[auto_1fr_auto] items-center gap-x-3 py-1.5"
          >
            <input
              type="radio"
              name={name}
              className="size-6"
              checked={parcel.delivery === delivery}
              onChange={() => onChange({ ...choices, delivery })}
            />
            <span>
              {DELIVERY_NAMES[delivery]}
              {startedDeliveries.includes(delivery) && ", in the parcel that is in your cart"}
            </span>{" "}
            <span className="col-span-2 col-start-2 flex flex-wrap items-center gap-x-2">
              <span className="text-muted text-sm">{describeArrival(arrival)}</span>{" "}
              {timing && <TimingBadge timing={timing} />}
            </span>{" "}
            <span className="col-start-3 row-start-1 tabular-nums">
              {cents > 0 ? `+ ${formatCents(cents)}` : "Included"}
            </span>
          </label>
        ))}
      </fieldset>
      {neededBy && chosen?.timing !== "in_time" && (
        <Notice tone="warn">{adviceOn(offers, neededBy)}</Notice>
      )}
      {neededBy && (
        <p className="text-muted text-sm">
          These are estimates for an order paid today. Holidays can add to them.
        </p>
      )}
    </div>
  );
}

"use client";

import { GiftIcon } from "lucide-react";
import { type ReactElement, useId, useState } from "react";
import { Button } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import { TickBox } from "@/components/ui/tick-box";
import { usePrices } from "@/lib/client/price-queries";
import { formatCents } from "@/lib/domain/money";
import { deliveriesOnSale, postageOf } from "@/lib/domain/price-list";
import { DELIVERY_NAMES, describeArrival, estimateArrival } from "@/lib/domain/prints/delivery";
import { findGiftFault, MAX_GIFT_MESSAGE } from "@/lib/domain/prints/gift";
import type { Recipient } from "@/lib/domain/prints/recipient";
import type { ParcelChoices } from "./print-choices";

interface ParcelOptionsProps {
  recipient: Recipient;
  choices: ParcelChoices;
  onChange(choices: ParcelChoices): void;
}

function DeliveryChoice({
  recipient: { countryCode },
  choices,
  onChange,
}: ParcelOptionsProps): ReactElement {
  const prices = usePrices();
  const name = useId();
  const [today] = useState(() => new Date());
  return (
    <fieldset className="min-w-0">
      <legend className="font-semibold">Shipping, with its estimated arrival</legend>
      {deliveriesOnSale(prices).map((delivery) => {
        const cents = postageOf(prices, countryCode, delivery);
        return (
          <label key={delivery} className="flex cursor-pointer items-center gap-3 py-1.5">
            <input
              type="radio"
              name={name}
              className="size-6 shrink-0"
              checked={choices.delivery === delivery}
              onChange={() => onChange({ ...choices, delivery })}
            />
            <span className="grow">
              {DELIVERY_NAMES[delivery]}{" "}
              <span className="text-muted block text-sm">
                {describeArrival(estimateArrival(today, countryCode, delivery))}
              </span>
            </span>
            <span className="tabular-nums">
              {cents > 0 ? `+ ${formatCents(cents)}` : "Included"}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

function GiftMessage({ recipient, choices, onChange }: ParcelOptionsProps): ReactElement {
  const { gift } = choices;
  const [isAskedFor, setIsAskedFor] = useState(false);
  if (!isAskedFor && !gift.message)
    return (
      <Button variant="secondary" size="small" onClick={() => setIsAskedFor(true)}>
        <GiftIcon /> Add a Gift Message
      </Button>
    );
  return (
    <>
      <TextAreaField
        label="Gift message"
        hint={`Free, on a card in the parcel. ${gift.message.length} of ${MAX_GIFT_MESSAGE} characters.`}
        error={findGiftFault(gift.message) ?? undefined}
        maxLength={MAX_GIFT_MESSAGE}
        autoFocus={isAskedFor}
        value={gift.message}
        onFocus={() => setIsAskedFor(true)}
        onChange={(event) =>
          onChange({ ...choices, gift: { ...gift, message: event.target.value } })
        }
      />
      <TickBox
        label={`Also email it to ${recipient.recipientEmail} when the parcel ships. Some of our print labs cannot pack a card.`}
        checked={gift.isAlsoMailed}
        onChange={(event) =>
          onChange({ ...choices, gift: { ...gift, isAlsoMailed: event.target.checked } })
        }
      />
    </>
  );
}

export function ParcelOptions(props: ParcelOptionsProps): ReactElement {
  return (
    <div className="space-y-3">
      <DeliveryChoice {...props} />
      <GiftMessage {...props} />
    </div>
  );
}

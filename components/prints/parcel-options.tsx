"use client";

import { GiftIcon } from "lucide-react";
import { type ReactElement, useId, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { TextAreaField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { TickBox } from "@/components/ui/tick-box";
import { usePrices } from "@/lib/client/cart/price-queries";
import { formatCents } from "@/lib/domain/money/money";
import { deliveriesOnSale } from "@/lib/domain/money/price-list";
import { DELIVERY_NAMES, describeArrival, estimateArrival } from "@/lib/domain/prints/delivery";
import { findGiftFault, type Gift, MAX_GIFT_MESSAGE } from "@/lib/domain/prints/gift";
import type { ParcelChoices, PlannedParcel } from "@/lib/domain/prints/plan-parcel";
import { addedPostage } from "./print-choices";

const CARDLESS_LABS = "Some of our print labs cannot pack a card.";

interface ParcelOptionsProps {
  parcel: PlannedParcel;
  onChange(choices: ParcelChoices): void;
}

function DeliveryChoice({ parcel, onChange }: ParcelOptionsProps): ReactElement {
  const prices = usePrices();
  const name = useId();
  const [today] = useState(() => new Date());
  return (
    <fieldset className="min-w-0">
      <legend className="font-semibold">Shipping, with its estimated arrival</legend>
      {deliveriesOnSale(prices).map((delivery) => {
        const cents = addedPostage(prices, { ...parcel, delivery });
        return (
          <label key={delivery} className="flex cursor-pointer items-center gap-3 py-1.5">
            <input
              type="radio"
              name={name}
              className="size-6 shrink-0"
              checked={parcel.delivery === delivery}
              onChange={() => onChange({ ...parcel.choices, delivery })}
            />
            <span className="grow">
              {DELIVERY_NAMES[delivery]}
              {parcel.startedDeliveries.includes(delivery) &&
                ", in the parcel that is in your cart"}{" "}
              <span className="text-muted block text-sm">
                {describeArrival(estimateArrival(today, parcel.recipient.countryCode, delivery))}
              </span>
            </span>
            <span className="shrink-0 tabular-nums">
              {cents > 0 ? `+ ${formatCents(cents)}` : "Included"}
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

function GiftMessage({ parcel, onChange }: ParcelOptionsProps): ReactElement {
  const { recipient, choices, gift, cardInCart } = parcel;
  const [isAskedFor, setIsAskedFor] = useState(false);
  const write = (change: Partial<Gift>): void =>
    onChange({ ...choices, gift: { ...gift, ...change } });

  if (!isAskedFor && !gift.message && !cardInCart)
    return (
      <SmallButton onClick={() => setIsAskedFor(true)}>
        <GiftIcon /> Add a Gift Message
      </SmallButton>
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
        onChange={(event) => write({ message: event.target.value })}
      />
      {cardInCart && !gift.message.includes(cardInCart.message) && (
        <Notice tone="warn">
          <p className="wrap-anywhere whitespace-pre-line">
            A parcel holds one card, so this replaces “{cardInCart.message}”
          </p>
          <SmallButton onClick={() => write(cardInCart)}>Keep That Card</SmallButton>
        </Notice>
      )}
      {recipient.recipientEmail ? (
        <TickBox
          label={`Also email it to ${recipient.recipientEmail} when the parcel ships. ${CARDLESS_LABS}`}
          checked={gift.isAlsoMailed}
          onTick={(isAlsoMailed) => write({ isAlsoMailed })}
        />
      ) : (
        <p className="text-muted text-sm">
          {CARDLESS_LABS} If you add an email address, we can send the message there too.
        </p>
      )}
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

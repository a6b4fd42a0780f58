"use client";

import { GiftIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { TextAreaField, TextField } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { TickBox } from "@/components/ui/tick-box";
import { findGiftFault, type Gift, MAX_GIFT_MESSAGE } from "@/lib/domain/prints/gift";
import { optionalEmailField } from "@/lib/domain/schemas/fields";
import type { ParcelProps } from "./print-choices";

function CardEmailField({ parcel: { recipient, choices }, onChange }: ParcelProps): ReactElement {
  const [isTyping, setIsTyping] = useState(false);
  const { cardEmail = "" } = choices;
  const fault = optionalEmailField.safeParse(cardEmail).error?.issues[0].message;
  return (
    <TextField
      label={`Email address of ${recipient.recipientName}`}
      type="email"
      // The browser would offer her own.
      autoComplete="off"
      error={isTyping ? undefined : fault}
      value={cardEmail}
      onFocus={() => setIsTyping(true)}
      onBlur={() => setIsTyping(false)}
      onChange={(event) => onChange({ ...choices, cardEmail: event.target.value })}
    />
  );
}

interface GiftMessageProps extends ParcelProps {
  /** Where the address form is not on screen. */
  asksForEmail?: boolean;
}

export function GiftMessage({ asksForEmail, parcel, onChange }: GiftMessageProps): ReactElement {
  const { recipient, choices, gift, cardInCart } = parcel;
  const [isAskedFor, setIsAskedFor] = useState(false);
  const write = (change: Partial<Gift>): void =>
    onChange({ ...choices, gift: { ...gift, ...change } });

  if (!isAskedFor && !gift.message && !cardInCart)
    return (
      <div>
        <SmallButton onClick={() => setIsAskedFor(true)}>
          <GiftIcon /> Add a Gift Message
        </SmallButton>
      </div>
    );

  const lacksEmail = gift.isAlsoMailed && !recipient.recipientEmail;
  return (
    <div className="space-y-3">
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
      <TickBox
        label={`Also email it${recipient.recipientEmail && ` to ${recipient.recipientEmail}`} when the parcel ships, since some print labs leave the card out`}
        checked={gift.isAlsoMailed}
        onTick={(isAlsoMailed) => write({ isAlsoMailed })}
      />
      {lacksEmail && asksForEmail && <CardEmailField parcel={parcel} onChange={onChange} />}
      {lacksEmail && !asksForEmail && (
        <p className="text-muted text-sm">For that, please fill in the email address above.</p>
      )}
    </div>
  );
}

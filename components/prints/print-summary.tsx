"use client";

import type { ReactElement } from "react";
import { AmountRow } from "@/components/cart/totals-list";
import { RefundPromise } from "@/components/help/refund-promise";
import { formatCents, toDollars, toCents } from "@/lib/domain/money/money";
import { usePrices } from "@/lib/client/cart/price-queries";
import { sum } from "@/lib/domain/numbers";
import { countOf } from "@/lib/domain/plural";
import { describePrint } from "@/lib/domain/prints/catalogue";
import type { ParcelChoices } from "@/lib/domain/prints/plan-parcel";
import { addressLines, type Recipient, recipientKey } from "@/lib/domain/prints/recipient";
import { describeVersion } from "@/lib/domain/results/options";
import { DeliveryChoice } from "./delivery-choice";
import { GiftMessage } from "./gift-message";
import { addedPostage, priceOfLine, type PrintSubject } from "./print-choices";
import { PrintMockup } from "./print-mockup";
import { SoftPrintWarning } from "./sharpness";
import type { PrintChoices } from "./use-adding-prints";

interface PrintSummaryProps extends PrintChoices {
  subject: PrintSubject;
  isPhotoInCart: boolean;
  onParcelChange(recipient: Recipient, choices: ParcelChoices): void;
}

export function PrintSummary({
  photo,
  option,
  subject,
  lines,
  parcels,
  isPhotoInCart,
  onParcelChange,
}: PrintSummaryProps): ReactElement {
  const prices = usePrices();
  const prints = parcels.length * sum(lines.map((line) => priceOfLine(prices, line)));
  const postage = sum(parcels.map((parcel) => addedPostage(prices, parcel)));
  const photoPrice = photo.isPaid || isPhotoInCart ? 0 : toCents(photo.price ?? 0);

  return (
    <>
      <ul className="space-y-3">
        {lines.map((line) => (
          <li key={line.sku} className="flex items-center gap-3">
            <PrintMockup subject={subject} look={line} className="w-20" />
            <div className="min-w-0 grow">
              <p className="leading-snug">
                <span className="float-right pl-2 tabular-nums">
                  {formatCents(priceOfLine(prices, line))}
                </span>
                {describePrint(line.sku, line.frame)} × {line.copies}
              </p>
              <p className="text-muted text-sm">
                {describeVersion(option)}
                {line.fit === "border" && ", whole with a white border"}
              </p>
              <SoftPrintWarning detail={subject.detail} look={line} />
            </div>
          </li>
        ))}
      </ul>
      {parcels.map((parcel) => (
        <section
          key={recipientKey(parcel.recipient)}
          aria-label={`Parcel for ${parcel.recipient.recipientName}`}
          className="card space-y-4"
        >
          <address className="wrap-anywhere not-italic">
            <strong>Ship to</strong> {addressLines(parcel.recipient).join(", ")}
          </address>
          <DeliveryChoice
            parcel={parcel}
            onChange={(changed) => onParcelChange(parcel.recipient, changed)}
          />
          <GiftMessage
            asksForEmail
            parcel={parcel}
            onChange={(changed) => onParcelChange(parcel.recipient, changed)}
          />
        </section>
      ))}
      <dl className="space-y-1">
        <AmountRow
          label={`Prints for ${countOf(parcels.length, "recipient")}`}
          amount={toDollars(prints)}
        />
        {postage > 0 && <AmountRow label="Extra postage" amount={toDollars(postage)} />}
        {photoPrice > 0 && (
          <AmountRow
            label="The restored photo, with its downloads"
            amount={toDollars(photoPrice)}
          />
        )}
        <AmountRow label="Total" amount={toDollars(prints + postage + photoPrice)} isTotal />
      </dl>
      <p className="text-muted text-sm">
        {postage === 0 && "Postage is included. "}Any discount or coupon comes off in your cart.
      </p>
      <RefundPromise of="print" />
    </>
  );
}

"use client";

import type { ReactElement } from "react";
import { AmountRow } from "@/components/cart/totals-list";
import { RefundPromise } from "@/components/help/refund-promise";
import { useShop } from "@/lib/client/shop-context";
import { formatCents, formatDollars, toDollars } from "@/lib/domain/money";
import { sum } from "@/lib/domain/numbers";
import { PRINT_PRODUCTS } from "@/lib/domain/prints/catalogue";
import { addressLines, COUNTRY_NAMES, type Recipient } from "@/lib/domain/prints/recipient";
import { PaperPreview } from "./paper-preview";
import { priceOfLine, type PrintLine, type PrintSubject } from "./print-choices";
import { SoftPrintWarning } from "./size-row";

export function PrintSummary({
  subject,
  lines,
  recipient,
}: {
  subject: PrintSubject;
  lines: PrintLine[];
  recipient: Recipient;
}): ReactElement {
  const surcharge = useShop().shippingSurcharges[recipient.countryCode];
  return (
    <div className="card space-y-4">
      <ul className="space-y-3">
        {lines.map((line) => (
          <li key={line.sku} className="flex items-center gap-3">
            <PaperPreview subject={subject} line={line} className="w-16" />
            <div className="grow">
              <p>
                {PRINT_PRODUCTS[line.sku].name} × {line.copies}
              </p>
              <SoftPrintWarning subject={subject} line={line} />
            </div>
            <span className="tabular-nums">{formatCents(priceOfLine(line))}</span>
          </li>
        ))}
      </ul>
      <dl>
        <AmountRow label="Total" amount={toDollars(sum(lines.map(priceOfLine)))} isTotal />
      </dl>
      <p className="text-muted">
        {surcharge
          ? `Postage to ${COUNTRY_NAMES[recipient.countryCode]} adds ${formatDollars(surcharge)}, once for all prints to this address.`
          : "Postage is included."}
      </p>
      <RefundPromise of="print" />
      <address className="whitespace-pre-line not-italic">
        <strong>Ship to</strong>
        {`\n${addressLines(recipient).join("\n")}`}
      </address>
    </div>
  );
}

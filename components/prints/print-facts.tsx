import type { ReactElement } from "react";
import { DELIVERY_NAMES, describeArrival } from "@/lib/domain/prints/delivery";
import { addressLines } from "@/lib/domain/prints/recipient";
import type { OrderedPrint } from "@/lib/domain/replies/orders";

type PrintFactsProps = Pick<OrderedPrint, "recipient" | "delivery" | "arrival" | "gift">;

/** Where a print goes, when, and with what message. */
export function PrintFacts({ recipient, delivery, arrival, gift }: PrintFactsProps): ReactElement {
  return (
    <div className="text-muted text-sm wrap-anywhere">
      {recipient && <p>To {addressLines(recipient).join(", ")}</p>}
      <p>
        {DELIVERY_NAMES[delivery]} shipping
        {arrival && `, estimated to arrive ${describeArrival(arrival)}`}
      </p>
      {gift && <p className="whitespace-pre-line italic">“{gift.message}”</p>}
      {gift?.isAlsoMailed && recipient?.recipientEmail && (
        <p>Also by email to {recipient.recipientEmail}, when it ships</p>
      )}
    </div>
  );
}

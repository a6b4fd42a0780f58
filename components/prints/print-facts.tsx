import type { ReactElement } from "react";
import {
  type Arrival,
  type Delivery,
  DELIVERY_NAMES,
  describeArrival,
} from "@/lib/domain/prints/delivery";
import type { Gift } from "@/lib/domain/prints/gift";
import { addressLines, type Recipient } from "@/lib/domain/prints/recipient";

interface PrintFactsProps {
  recipient: Recipient | null;
  delivery: Delivery;
  arrival: Arrival | null;
  gift: Gift | null;
}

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
    </div>
  );
}

"use client";

import { GiftIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { SmallButton } from "@/components/ui/button";
import { usePrices } from "@/lib/client/cart/price-queries";
import { useAccountGate } from "@/lib/client/account/use-account-gate";
import { formatCents } from "@/lib/domain/money/money";
import { cheapestPrint, printsOnSale } from "@/lib/domain/money/price-list";
import { printableOptions, sharpestLike } from "@/lib/domain/prints/best-option";
import type { ResultOption } from "@/lib/domain/results/options";
import { plainLook, type PrintablePhoto, subjectOf } from "./print-choices";
import { PrintModal } from "./print-dialog";
import { PrintMockup } from "./print-mockup";

interface GiftOfferProps {
  photo: PrintablePhoto;
  /** The option on screen. */
  chosen: ResultOption;
}

/** The photo in a frame, for the results page. An unpaid photo shows its watermark here too. */
export function GiftOffer({ photo, chosen }: GiftOfferProps): ReactElement | null {
  const prices = usePrices();
  const [isOrdering, setIsOrdering] = useState(false);
  const withAccount = useAccountGate();
  const [smallest] = printsOnSale(prices, "framed");
  const cheapest = cheapestPrint(prices, "framed");
  if (cheapest === null || printableOptions(photo).length === 0) return null;

  const option = sharpestLike(photo, chosen);
  const subject = subjectOf(photo, option);
  return (
    <section
      aria-label="Give it as a gift"
      className="bg-mat flex items-center gap-3 rounded-xl p-3"
    >
      <PrintMockup
        subject={subject}
        look={plainLook(smallest.sku, subject.size)}
        className="w-20 shrink-0"
      />
      <div className="grid min-w-0 grow gap-1 text-center">
        <SmallButton onClick={withAccount("print", () => setIsOrdering(true))}>
          <GiftIcon /> Order a Framed Print
        </SmallButton>
        <p className="text-muted text-sm">
          From {formatCents(cheapest)}
          {!photo.isPaid && ", plus the photo"}
        </p>
      </div>
      {isOrdering && (
        <PrintModal
          photo={photo}
          option={option}
          firstKind="framed"
          onClose={() => setIsOrdering(false)}
        />
      )}
    </section>
  );
}

"use client";

import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { useAccountGate } from "@/lib/client/account/use-account-gate";
import { useHydratedCart } from "@/lib/client/cart/cart-queries";
import { usePrices } from "@/lib/client/cart/price-queries";
import type { Ticks } from "@/lib/client/cart/use-ticks";
import { formatCents, formatDollars, toCents } from "@/lib/domain/money/money";
import { priceRestorations } from "@/lib/domain/money/pricing";
import { sum } from "@/lib/domain/numbers";
import { countOf } from "@/lib/domain/plural";

interface BuyButtonProps {
  ticks: Ticks;
  /** In dollars. */
  credit: number;
  isOneOfSeveral: boolean;
  isMainAction: boolean;
}

function describeTicks({ forSale, ticked }: Ticks, percent: number): string {
  if (ticked.length === 0) return "Tick the photos that you want.";
  const saving = percent > 0 ? ` You save ${percent}%.` : "";
  return `For the ${countOf(ticked.length, "ticked photo")} of ${forSale.length}.${saving}`;
}

export function BuyButton(props: BuyButtonProps): ReactElement {
  const { ticks, credit, isOneOfSeveral, isMainAction } = props;
  const withAccount = useAccountGate();
  const { percent, subtotal, discount } = priceRestorations(usePrices(), ticks.ticked);
  const prints = useHydratedCart()?.printItems ?? [];
  const printCount = sum(prints.map(({ copies }) => copies));
  const printCents = sum(prints.map(({ totalPrice }) => toCents(totalPrice)));
  const total = Math.max(0, subtotal - discount - toCents(credit));

  return (
    <div className={isMainAction ? "action-bar" : "flex flex-col gap-1.5"}>
      <Button
        variant={isMainAction ? "primary" : "secondary"}
        disabled={ticks.ticked.length === 0}
        isBusy={ticks.isBuying}
        onClick={withAccount("buy", () => ticks.buy(), ticks.ticked)}
      >
        Continue to Payment ({formatCents(total)})
      </Button>
      <p role="status" className="text-muted text-center text-sm empty:hidden">
        {isOneOfSeveral && describeTicks(ticks, percent)}
        {printCount > 0 &&
          ` Plus ${countOf(printCount, "print")} in your cart (${formatCents(printCents)}). `}
        {credit > 0 &&
          `The ${formatDollars(credit)} you paid for the AI restoration comes off the price.`}
      </p>
    </div>
  );
}

import type { ReactElement } from "react";
import { RefundPromise } from "@/components/help/refund-promise";
import { ButtonAnchor } from "@/components/ui/button";
import { formatCents } from "@/lib/domain/money/money";
import { cheapestPrint, describeDiscounts, type PriceList } from "@/lib/domain/money/price-list";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import { SHIPPING_COUNTRIES_TEXT } from "@/lib/domain/prints/recipient";

function PriceRow({ name, note, price }: Record<"name" | "note" | "price", string>): ReactElement {
  return (
    <li className="py-3">
      <p className="flex items-baseline justify-between gap-3 font-semibold">
        <span className="sm:text-lg">{name}</span>
        <span className="font-serif text-xl whitespace-nowrap">{price}</span>
      </p>
      <p className="text-muted text-sm">{note}</p>
    </li>
  );
}

export function Prices({ prices }: { prices: PriceList }): ReactElement {
  const discounts = describeDiscounts(prices);
  const cheapest = cheapestPrint(prices);
  return (
    <section className="mx-auto flex max-w-2xl flex-col gap-4">
      <h2 className="text-2xl sm:text-center lg:text-4xl">See it first. Then decide.</h2>
      <div className="card space-y-4">
        <ul className="divide-line border-line -mt-2 divide-y border-b">
          {Object.values(MODE_PLANS).map((plan) => (
            <PriceRow
              key={plan.id}
              name={plan.name}
              note={`For one photo. ${plan.processingTime}.`}
              price={formatCents(prices.restorations[plan.id])}
            />
          ))}
          {cheapest !== null && (
            <PriceRow
              name="Prints"
              note={`Sent to ${SHIPPING_COUNTRIES_TEXT}.`}
              price={`from ${formatCents(cheapest)}`}
            />
          )}
        </ul>
        {discounts && <p>Save {discounts}.</p>}
        <RefundPromise />
        <ButtonAnchor href="#start" className="w-full text-lg">
          Start with a Free Preview
        </ButtonAnchor>
      </div>
    </section>
  );
}

import { CheckIcon } from "lucide-react";
import type { ReactElement } from "react";
import { usePrices } from "@/lib/client/cart/price-queries";
import { formatCents } from "@/lib/domain/money/money";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import type { Mode } from "@/lib/domain/photos/photos";

interface ModeCardsProps {
  mode: Mode;
  isLocked: boolean;
  /** A client's batch has a price of its own. */
  hidesPrices: boolean;
  onChange(mode: Mode): void;
}

export function ModeCards({ mode, isLocked, hidesPrices, onChange }: ModeCardsProps): ReactElement {
  const prices = usePrices();
  return (
    <fieldset disabled={isLocked} className="grid gap-4 md:grid-cols-2">
      <legend className="sr-only">Restoration mode</legend>
      {Object.values(MODE_PLANS).map((plan) => (
        <label
          key={plan.id}
          className="card has-checked:border-brand has-checked:bg-brand-soft flex cursor-pointer flex-col gap-2 border-2"
        >
          <span className="flex items-center gap-3">
            <input
              type="radio"
              name="mode"
              className="size-6 shrink-0"
              checked={mode === plan.id}
              onChange={() => onChange(plan.id)}
            />
            <span className="font-serif text-2xl font-semibold">{plan.name}</span>
          </span>
          <span>
            {!hidesPrices && (
              <>
                <strong className="text-2xl">{formatCents(prices.restorations[plan.id])}</strong>{" "}
                per photo ·{" "}
              </>
            )}
            {plan.processingTime}
          </span>
          <span className="text-muted">{plan.description}</span>
          {plan.features.map((feature) => (
            <span key={feature} className="flex items-center gap-2">
              <CheckIcon className="text-good size-5 shrink-0" />
              {feature}
            </span>
          ))}
        </label>
      ))}
    </fieldset>
  );
}

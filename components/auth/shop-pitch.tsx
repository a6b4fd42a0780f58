import type { ReactElement } from "react";
import { RefundPromise } from "@/components/help/refund-promise";
import { ButtonLink } from "@/components/ui/button";
import { FreeTry, PhotosAwaitingAccount } from "@/components/upload/free-try";
import { formatCents } from "@/lib/domain/money/money";
import { cheapestPrint, describeDiscounts, type PriceList } from "@/lib/domain/money/price-list";
import { MODE_PLANS } from "@/lib/domain/money/pricing";
import { SHIPPING_COUNTRIES_TEXT } from "@/lib/domain/prints/recipient";
import { DEFAULT_HEADLINE, DEFAULT_INTRODUCTION } from "@/lib/domain/shop/shop";

interface PitchProps {
  headline: string | null;
  introduction: string | null;
  /** How many photos she may try without an account. Null while the shop takes no guests. */
  guestRoom: number | null;
  /** Of a guest who has come back. */
  photoCount: number;
  registerPath: string;
}

function FirstStep({ guestRoom, photoCount, registerPath }: PitchProps): ReactElement {
  if (guestRoom) return <FreeTry room={guestRoom} registerPath={registerPath} />;
  if (guestRoom === null && photoCount === 0)
    return <ButtonLink href={registerPath}>Restore My First Photo</ButtonLink>;
  return (
    <div className="card space-y-3">
      <p className="text-lg">
        To restore more photos, please create a free account. Yours will come with you.
      </p>
      <PhotosAwaitingAccount />
      <ButtonLink href={registerPath}>Create a Free Account</ButtonLink>
    </div>
  );
}

export function PitchHeadline(props: PitchProps): ReactElement {
  const { headline, introduction, photoCount } = props;
  return (
    <div className="min-w-0 space-y-4">
      <h1 className="text-3xl leading-tight sm:text-5xl">{headline ?? DEFAULT_HEADLINE}</h1>
      <p className="text-muted sm:text-lg">{introduction ?? DEFAULT_INTRODUCTION}</p>
      {photoCount > 0 && (
        <ButtonLink href="/history" variant="secondary">
          See My {photoCount === 1 ? "Photo" : `${photoCount} Photos`}
        </ButtonLink>
      )}
      <FirstStep {...props} />
    </div>
  );
}

export function PitchDetails({ prices }: { prices: PriceList }): ReactElement {
  const discounts = describeDiscounts(prices);
  const cheapest = cheapestPrint(prices);
  return (
    <div className="space-y-6">
      <ul className="grid gap-3 sm:grid-cols-2">
        {Object.values(MODE_PLANS).map((plan) => (
          <li key={plan.id} className="card">
            <h2 className="text-lg">{plan.name}</h2>
            <p>
              <strong className="text-2xl">{formatCents(prices.restorations[plan.id])}</strong> a
              photo
            </p>
            <p className="text-muted">{plan.processingTime}</p>
          </li>
        ))}
      </ul>
      <RefundPromise />
      <p className="text-muted">
        {discounts && `Save ${discounts}. `}
        {cheapest !== null &&
          `Prints start at ${formatCents(cheapest)}, sent to ${SHIPPING_COUNTRIES_TEXT}.`}
      </p>
    </div>
  );
}

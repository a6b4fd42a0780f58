import type { ReactElement } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Badge } from "@/components/ui/notice";
import { formatCents } from "@/lib/domain/money";
import { cheapestPrint, describeDiscounts, type PriceList } from "@/lib/domain/price-list";
import { MODE_PLANS } from "@/lib/domain/pricing";
import { SHIPPING_COUNTRIES_TEXT } from "@/lib/domain/prints/recipient";
import afterSmall from "@/public/example/after-384.webp";
import afterLarge from "@/public/example/after-768.webp";
import beforeSmall from "@/public/example/before-384.webp";
import beforeLarge from "@/public/example/before-768.webp";
import example from "@/public/example/credit.json";

const EXAMPLE_SIDES = [
  {
    small: beforeSmall,
    large: beforeLarge,
    label: "Before",
    alt: `${example.subject}, cracked and faded`,
  },
  { small: afterSmall, large: afterLarge, label: "After", alt: "The same photo, restored" },
];

function Example(): ReactElement {
  return (
    <figure className="pt-2">
      <div className="grid grid-cols-2 gap-3">
        {EXAMPLE_SIDES.map(({ small, large, label, alt }) => (
          <div key={label} className="relative rounded-lg bg-white p-1.5 shadow-md">
            <img
              src={large.src}
              srcSet={`${small.src} ${small.width}w, ${large.src} ${large.width}w`}
              sizes="(min-width: 1024px) 384px, 42vw"
              width={large.width}
              height={large.height}
              alt={alt}
              className="aspect-square w-full rounded object-cover"
            />
            <Badge className="absolute bottom-3 left-3 bg-white">{label}</Badge>
          </div>
        ))}
      </div>
      <figcaption className="text-muted mt-2 text-sm">
        An example with simulated damage, restored by our AI with no retouching. {example.subject}:{" "}
        {example.credit}.
      </figcaption>
    </figure>
  );
}

export function PitchHeadline({ registerPath }: { registerPath: string }): ReactElement {
  return (
    <div className="space-y-4">
      <h2 className="text-4xl leading-tight sm:text-5xl">
        We repair the damage and leave the person alone.
      </h2>
      <p className="text-muted text-lg">
        Upload an old photo and see its tears, scratches and fading mended. The preview is free, and
        there is no subscription.
      </p>
      <ButtonLink href={registerPath}>Restore My First Photo</ButtonLink>
      <Example />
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
      <p className="text-muted">
        {discounts && `Save ${discounts}. `}
        {cheapest !== null &&
          `Prints start at ${formatCents(cheapest)}, sent to ${SHIPPING_COUNTRIES_TEXT}.`}
      </p>
    </div>
  );
}

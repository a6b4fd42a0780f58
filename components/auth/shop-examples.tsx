import type { ReactElement } from "react";
import { Badge } from "@/components/ui/notice";
import type { ShopExample } from "@/lib/domain/replies/shop";
import { shopPictureUrl } from "@/lib/domain/shop/shop";
import type { Size } from "@/lib/domain/size";
import afterSmall from "@/public/example/after-384.webp";
import afterLarge from "@/public/example/after-768.webp";
import beforeSmall from "@/public/example/before-384.webp";
import beforeLarge from "@/public/example/before-768.webp";
import builtIn from "@/public/example/credit.json";

type Copies = Record<"small" | "large", string>;
type Side = Copies & { label: string; alt: string };

function sidesOf(altBefore: string, before: Copies, after: Copies): Side[] {
  return [
    { label: "Before", alt: altBefore, ...before },
    { label: "After", alt: "The same photo, restored", ...after },
  ];
}

interface PairProps {
  sides: Side[];
  /** Of the large pictures. The small ones are half as wide. */
  size: Size;
  caption: string;
  isLazy?: boolean;
}

function Pair({ sides, size: { width, height }, caption, isLazy }: PairProps): ReactElement {
  return (
    <figure>
      <div className="grid grid-cols-2 gap-3">
        {sides.map(({ small, large, label, alt }) => (
          <div key={label} className="relative rounded-lg bg-white p-1.5 shadow-md">
            <img
              src={large}
              srcSet={`${small} ${Math.round(width / 2)}w, ${large} ${width}w`}
              sizes="(min-width: 1024px) 384px, 42vw"
              width={width}
              height={height}
              alt={alt}
              loading={isLazy ? "lazy" : undefined}
              className="w-full rounded"
            />
            <Badge className="absolute bottom-3 left-3 bg-white">{label}</Badge>
          </div>
        ))}
      </div>
      <figcaption className="text-muted mt-2 text-sm">{caption}</figcaption>
    </figure>
  );
}

export function OwnExample({
  example,
  isLazy,
}: {
  example: ShopExample;
  isLazy?: boolean;
}): ReactElement {
  const copiesOf = (name: "before" | "after"): Copies => ({
    small: shopPictureUrl(example.id, `${name}-small.webp`),
    large: shopPictureUrl(example.id, `${name}.webp`),
  });
  const sides = sidesOf("An old photo, as it arrived", copiesOf("before"), copiesOf("after"));
  return <Pair sides={sides} size={example} caption={example.caption} isLazy={isLazy} />;
}

function BuiltInExample(): ReactElement {
  const { subject, credit } = builtIn;
  const before = { small: beforeSmall.src, large: beforeLarge.src };
  const after = { small: afterSmall.src, large: afterLarge.src };
  return (
    <Pair
      sides={sidesOf(`${subject}, cracked and faded`, before, after)}
      size={afterLarge}
      caption={`An example with simulated damage, restored by our AI with no retouching. ${subject}: ${credit}.`}
    />
  );
}

export function ShopExamples({ examples }: { examples: ShopExample[] }): ReactElement {
  if (examples.length === 0) return <BuiltInExample />;
  return (
    <div className="space-y-6">
      {examples.map((example, index) => (
        <OwnExample key={example.id} example={example} isLazy={index > 0} />
      ))}
    </div>
  );
}

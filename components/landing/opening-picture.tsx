import { clsx } from "clsx";
import type { CSSProperties, ReactElement } from "react";
import type { Picture } from "./pictures";
import { RevealSlider } from "./reveal-slider";
import type { Showcase } from "./showcase";

function Side({ alt, ...picture }: Picture): ReactElement {
  return (
    <img
      sizes="(min-width: 640px) 45vw, 92vw"
      {...picture}
      alt={alt}
      fetchPriority="high"
      draggable={false}
      className="size-full object-cover object-top"
    />
  );
}

/** On a phone it is low enough to leave the button on the first screen. */
export function OpeningPicture({
  showcase: { opening, mayCropOpening },
  className,
}: {
  showcase: Showcase;
  className?: string;
}): ReactElement {
  const { before, after, caption } = opening;
  return (
    <figure className={className}>
      <div
        style={{ "--ratio": after.width / after.height } as CSSProperties}
        className={clsx(
          "bg-mat relative mx-auto aspect-(--ratio) rounded-2xl shadow-lg sm:max-w-[calc(68svh*var(--ratio))]",
          mayCropOpening ? "max-sm:aspect-3/2" : "max-w-[calc(36svh*var(--ratio))]",
        )}
      >
        <RevealSlider before={<Side {...before} />} after={<Side {...after} />} />
      </div>
      <figcaption className="text-muted mt-2 text-center text-sm">{caption}</figcaption>
    </figure>
  );
}

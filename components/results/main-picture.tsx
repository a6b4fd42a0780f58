"use client";

import { clsx } from "clsx";
import { CheckIcon, PaletteIcon, SparklesIcon } from "lucide-react";
import type { ReactElement } from "react";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { CompareSlider } from "@/components/studio/viewer/compare-slider";
import { SmallButton } from "@/components/ui/button";
import { resultUrl } from "@/lib/client/api/picture-urls";
import { beforeUrl, previewSize, previewUrl } from "@/lib/client/studio/studio-queries";
import { useIsGuest } from "@/lib/client/ui/shop-context";
import { useOnNews } from "@/lib/client/ui/use-on-news";
import { useReveal } from "@/lib/client/ui/use-reveal";
import { defaultOption, OPTION_DETAILS } from "@/lib/domain/results/options";
import { PreviewBadge } from "./picture-pane";
import type { ChoosableResult } from "./shown-result";

const SWITCHES = [
  { option: "colour", Icon: PaletteIcon },
  { option: "rebuilt", Icon: SparklesIcon },
] as const;

function Switches({ photo, option: shown, onChoose }: ChoosableResult): ReactElement {
  return (
    <div
      role="group"
      aria-label="Version"
      className="relative -mt-3 flex justify-center gap-2 empty:hidden"
    >
      {SWITCHES.filter(({ option }) => photo.resultSizes[option]).map(({ option, Icon }) => {
        const isOn = option === shown;
        return (
          <SmallButton
            key={option}
            variant={isOn ? "primary" : "secondary"}
            aria-pressed={isOn}
            className="rounded-full px-4 shadow-md"
            isToggle
            onClick={() => onChoose(isOn ? defaultOption(photo.mode, "screen") : option)}
          >
            {isOn ? <CheckIcon /> : <Icon />} {OPTION_DETAILS[option].name}
          </SmallButton>
        );
      })}
    </div>
  );
}

export function MainPicture(props: ChoosableResult): ReactElement {
  const { photo, studio, option } = props;
  const size = previewSize(photo, studio, option);
  const isGuest = useIsGuest();
  const tryId = photo.resultSizes.rebuilt?.rebuild?.id;
  const section = useReveal<HTMLElement>(photo.id, tryId);
  // Rebuilt takes the place of the button that asked for it.
  useOnNews(photo.id, option === "rebuilt" ? tryId : undefined, () => {
    if (document.activeElement === document.body) section.current?.focus({ preventScroll: true });
  });

  return (
    <section
      ref={section}
      tabIndex={-1}
      aria-label={OPTION_DETAILS[option].name}
      // On a phone the verdict and the action must fit under it, and a guest has a bar above it.
      className={clsx(
        "min-w-0 outline-none md:[--tallest:max(14rem,100svh_-_14.5rem)]",
        isGuest ? "[--tallest:max(14rem,100svh_-_23rem)]" : "[--tallest:max(14rem,100svh_-_21rem)]",
      )}
    >
      <CompareSlider
        key={photo.id}
        look="bare"
        maxHeight="var(--tallest)"
        before={beforeUrl(photo, studio, option, "web")}
        after={previewUrl(photo, studio, option)}
        thumbnails={{
          before: beforeUrl(photo, studio, option, "thumb"),
          after: resultUrl(photo, option, { size: "thumb" }),
        }}
        size={option === "human" ? photo : size}
      >
        <div className="pointer-events-none absolute top-2 left-2 flex flex-col items-start gap-1 *:static">
          {!photo.isPaid && <PreviewBadge />}
          <GeneratedBadge picture={size} />
        </div>
      </CompareSlider>
      <Switches {...props} />
    </section>
  );
}

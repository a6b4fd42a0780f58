import { ChevronLeftIcon, ChevronRightIcon, RotateCcwIcon } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { ButtonAnchor } from "@/components/ui/button";
import type { Slideshow } from "@/lib/client/albums/use-slideshow";

/** They are links, so that they work before the page's scripts have arrived. */
export function SlideSteps({
  count,
  slideshow: { index, pathOf, show },
}: {
  count: number;
  slideshow: Slideshow;
}): ReactElement {
  const isLast = index === count - 1;
  const linkTo = (place: number): ComponentProps<"a"> => ({
    href: pathOf(place),
    onClick(event) {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      show(place);
    },
  });

  return (
    <nav
      aria-label="Photos"
      className="grid touch-manipulation grid-cols-[1fr_auto_1fr] items-center gap-2 wrap-normal"
    >
      <ButtonAnchor
        variant="secondary"
        aria-disabled={index === 0 || undefined}
        className="gap-1 px-2 whitespace-nowrap aria-disabled:cursor-not-allowed aria-disabled:opacity-55"
        {...linkTo(index - 1)}
      >
        <ChevronLeftIcon /> Previous
      </ButtonAnchor>
      <p role="status" className="text-center text-sm font-semibold tabular-nums">
        {index + 1} of {count}
      </p>
      <ButtonAnchor className="gap-1 px-2 whitespace-nowrap" {...linkTo(isLast ? 0 : index + 1)}>
        {isLast ? "Start Over" : "Next"} {isLast ? <RotateCcwIcon /> : <ChevronRightIcon />}
      </ButtonAnchor>
    </nav>
  );
}

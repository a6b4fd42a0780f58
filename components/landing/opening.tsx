import type { ReactElement } from "react";
import { DEFAULT_HEADLINE, DEFAULT_INTRODUCTION } from "@/lib/domain/shop/shop";
import { FirstStep, type Visitor } from "./first-step";
import { OpeningPicture } from "./opening-picture";
import type { Showcase } from "./showcase";

interface OpeningProps {
  headline: string | null;
  introduction: string | null;
  showcase: Showcase;
  visitor: Visitor;
}

/** The first screen: the promise, its proof and one button. */
export function Opening({ headline, introduction, showcase, visitor }: OpeningProps): ReactElement {
  return (
    <div
      id="start"
      className="sm:not-tall:grid-rows-[auto_auto_1fr] grid scroll-mt-4 gap-x-6 gap-y-3 sm:grid-cols-2 sm:grid-rows-[auto_1fr] sm:items-start lg:gap-x-12 lg:gap-y-6"
    >
      <div className="not-tall:contents min-w-0 max-sm:contents sm:space-y-2 lg:space-y-4">
        <h1 className="min-w-0 text-[1.4rem] leading-tight min-[24rem]:text-[1.55rem] lg:text-5xl lg:leading-[1.1]">
          {headline ?? DEFAULT_HEADLINE}
        </h1>
        {/* On a phone it follows the button, which a long one would push off the screen. */}
        <p className="sm:text-muted not-tall:order-last min-w-0 leading-snug max-sm:order-last max-sm:mt-4 max-sm:text-lg lg:text-lg">
          {introduction ?? DEFAULT_INTRODUCTION}
        </p>
      </div>
      <OpeningPicture
        showcase={showcase}
        className="sm:not-tall:row-span-3 min-w-0 sm:row-span-2"
      />
      <FirstStep {...visitor} />
    </div>
  );
}

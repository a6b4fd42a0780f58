"use client";

import type { ReactElement } from "react";
import { optionsIn } from "@/lib/domain/results/options";
import { AddToCartButton } from "./add-to-cart-button";
import { OptionActions } from "./option-actions";
import { OptionCard } from "./option-card";
import { ResultViews } from "./result-views";
import { zipUrl } from "./save-buttons";
import type { ChoosableResult } from "./shown-result";

/** Every version with its files, and the other ways to look at the chosen one. */
export function AllVersions({
  onChoose,
  onPurchase,
  ...shown
}: ChoosableResult & { onPurchase?(): void }): ReactElement {
  const { photo, option } = shown;
  return (
    <>
      {photo.mode === "ai" && <p className="text-muted">One price covers them all.</p>}
      <ul className="grid gap-3 md:grid-cols-2 xl:grid-cols-3">
        {optionsIn(photo).map((choice) => (
          <OptionCard
            key={choice}
            photo={photo}
            option={choice}
            isShown={choice === option}
            onShow={() => onChoose(choice)}
          >
            <OptionActions {...shown} option={choice} onPurchase={onPurchase} />
          </OptionCard>
        ))}
      </ul>
      {photo.isPaid ? (
        <a href={zipUrl(photo, "all")} download className="link self-start py-1">
          Download Every Version (ZIP)
        </a>
      ) : (
        <AddToCartButton {...shown} />
      )}
      <ResultViews {...shown} />
    </>
  );
}

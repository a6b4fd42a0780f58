"use client";

import { clsx } from "clsx";
import { type ReactElement, type ReactNode } from "react";
import { GiftOffer } from "@/components/prints/gift-offer";
import { RebuildStatus } from "@/components/rebuild/rebuild-status";
import { RebuiltPanel } from "@/components/rebuild/rebuilt-panel";
import { UnseenTry } from "@/components/rebuild/unseen-try";
import { StudioTools } from "@/components/studio/studio-tools";
import { Segmented } from "@/components/ui/segmented";
import { useOnNews } from "@/lib/client/ui/use-on-news";
import { useReveal } from "@/lib/client/ui/use-reveal";
import { type ResultOption, optionsIn } from "@/lib/domain/results/options";
import { FacePairs } from "./face-pairs";
import { NearlyGrey } from "./nearly-grey";
import { OneTapEdits } from "./one-tap-edits";
import { OptionActions } from "./option-actions";
import { OptionCard } from "./option-card";
import { optionNamesOf } from "./option-names";
import { ResultViews } from "./result-views";
import type { ShownResult } from "./shown-result";
import { Suggestions } from "./suggestions";
import { Verdict } from "./verdict";

const COUNTS: Record<number, string> = { 3: "Three", 4: "Four", 5: "Five" };

interface PhotoResultProps extends ShownResult {
  /** False for an admin who is looking at a customer's photo. */
  isOwn: boolean;
  onChoose(option: ResultOption): void;
  onPurchase?(): void;
  /** The price or the downloads, under the verdict. */
  children: ReactNode;
}

export function PhotoResult({
  photo,
  isOwn,
  studio,
  option,
  onChoose,
  onPurchase,
  children,
}: PhotoResultProps): ReactElement {
  const options = optionsIn(photo);
  const tryId = photo.resultSizes.rebuilt?.rebuild?.id;
  const picture = useReveal<HTMLDivElement>(photo.id, tryId);
  // Rebuilt takes the place of the verdict, and so of the button that asked for it.
  useOnNews(photo.id, option === "rebuilt" ? tryId : undefined, () => {
    if (document.activeElement === document.body) picture.current?.focus({ preventScroll: true });
  });
  const actions = (choice: ResultOption): ReactElement => (
    <OptionActions photo={photo} studio={studio} option={choice} onPurchase={onPurchase} />
  );

  return (
    <>
      <div className="grid items-start gap-4 lg:grid-cols-[1fr_24rem] lg:grid-rows-[auto_1fr]">
        <div ref={picture} tabIndex={-1} className="flex min-w-0 flex-col gap-3 outline-none">
          <ResultViews
            photo={photo}
            option={option}
            studio={studio}
            actions={
              photo.mode === "human" ? (
                actions("human")
              ) : (
                <Segmented
                  label="Version"
                  className="flex-wrap"
                  choices={optionNamesOf(photo)}
                  value={option}
                  onChange={onChoose}
                />
              )
            }
          />
          <NearlyGrey
            key={photo.id}
            photo={photo}
            studio={studio}
            option={option}
            onChoose={onChoose}
          />
          {isOwn && option !== "rebuilt" && (
            <OneTapEdits
              key={`edits-${photo.id}`}
              photo={photo}
              studio={studio}
              option={option}
              onChoose={onChoose}
            />
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-4 lg:row-span-2">
          {option === "rebuilt" ? (
            studio && <RebuiltPanel key={photo.id} photo={photo} studio={studio} />
          ) : (
            <>
              <FacePairs photo={photo} />
              <Verdict photo={photo} studio={studio} />
            </>
          )}
          {studio && <RebuildStatus key={`status-${photo.id}`} photo={photo} studio={studio} />}
          {studio && (
            <UnseenTry
              key={`try-${photo.id}`}
              photo={photo}
              studio={studio}
              option={option}
              onChoose={onChoose}
            />
          )}
          {children}
          {isOwn && <GiftOffer photo={photo} chosen={option} />}
        </div>
        {isOwn && (
          <div className="flex min-w-0 flex-col gap-4">
            <StudioTools
              key={photo.id}
              photo={photo}
              studio={studio}
              option={option}
              onChoose={onChoose}
            />
            {option !== "rebuilt" && (
              <Suggestions key={`spots-${photo.id}`} photo={photo} studio={studio} />
            )}
          </div>
        )}
      </div>

      {photo.mode === "ai" && (
        <section className="space-y-3">
          <h2 className="text-2xl">{COUNTS[options.length]} versions, one price</h2>
          <ul
            className={clsx("grid gap-4", options.length > 3 ? "md:grid-cols-2" : "lg:grid-cols-3")}
          >
            {options.map((choice) => (
              <OptionCard
                key={choice}
                photo={photo}
                option={choice}
                isShown={choice === option}
                onShow={() => onChoose(choice)}
              >
                {actions(choice)}
              </OptionCard>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

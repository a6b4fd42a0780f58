"use client";

import { type ReactElement, type ReactNode, useState } from "react";
import { GiftOffer } from "@/components/prints/gift-offer";
import { StudioTools } from "@/components/studio/studio-tools";
import { Segmented } from "@/components/ui/segmented";
import { previewUrl } from "@/lib/client/studio-queries";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import { AI_OPTIONS, type AiOption, type ResultOption } from "@/lib/domain/restorations";
import { OptionActions } from "./option-actions";
import { OptionCard } from "./option-card";
import { AI_OPTION_NAMES } from "./option-names";
import { ResultViews } from "./result-views";

interface PhotoResultProps {
  photo: Restoration;
  /** False for an admin who is looking at a customer's photo. */
  isOwn: boolean;
  /** Undefined while it loads, and for anyone but the owner. */
  studio: Studio | undefined;
  onPurchase?(): void;
  /** Stands between the large pictures and the list of versions. */
  children: ReactNode;
}

export function PhotoResult({
  photo,
  isOwn,
  studio,
  onPurchase,
  children,
}: PhotoResultProps): ReactElement {
  const [aiOption, setAiOption] = useState<AiOption>("option2");
  const option = photo.mode === "ai" ? aiOption : "human";
  const actions = (choice: ResultOption): ReactElement => (
    <OptionActions photo={photo} studio={studio} option={choice} onPurchase={onPurchase} />
  );

  return (
    <>
      <ResultViews
        photo={photo}
        option={option}
        src={previewUrl(photo, studio, option)}
        actions={
          photo.mode === "human" ? (
            actions("human")
          ) : (
            <Segmented
              label="Version"
              choices={AI_OPTION_NAMES}
              value={aiOption}
              onChange={setAiOption}
            />
          )
        }
      />
      {isOwn && <StudioTools key={photo.id} photo={photo} studio={studio} option={option} />}
      {children}
      {isOwn && <GiftOffer photo={photo} />}
      {photo.mode === "ai" && (
        <section className="space-y-3">
          <h2 className="text-2xl">Three versions, one price</h2>
          <ul className="grid gap-4 lg:grid-cols-3">
            {AI_OPTIONS.map((choice) => (
              <OptionCard
                key={choice}
                photo={photo}
                option={choice}
                isShown={choice === option}
                onShow={() => setAiOption(choice)}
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

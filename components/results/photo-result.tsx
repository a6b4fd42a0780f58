"use client";

import { DownloadIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { ButtonAnchor } from "@/components/ui/button";
import { cn } from "@/components/ui/class-names";
import { Segmented } from "@/components/ui/segmented";
import { originalUrl, resultUrl } from "@/lib/client/picture-urls";
import {
  AI_OPTIONS,
  OPTION_DETAILS,
  type Restoration,
  type ResultOption,
} from "@/lib/domain/restorations";
import { OptionActions } from "./option-actions";
import { OptionCard } from "./option-card";
import { PicturePane } from "./picture-pane";

const VIEWS = { both: "Before & After", restored: "Restored Only" };

interface PhotoResultProps {
  photo: Restoration;
  onPurchase?(): void;
  /** Stands between the large pictures and the list of versions. */
  children: ReactNode;
}

export function PhotoResult({ photo, onPurchase, children }: PhotoResultProps): ReactElement {
  const [view, setView] = useState<keyof typeof VIEWS>("both");
  const [aiOption, setAiOption] = useState<ResultOption>("option2");
  const option = photo.mode === "ai" ? aiOption : "human";
  const actions = (choice: ResultOption): ReactElement => (
    <OptionActions photo={photo} option={choice} onPurchase={onPurchase} />
  );

  return (
    <>
      <div>
        <Segmented label="View" choices={VIEWS} value={view} onChange={setView} />
      </div>
      <div className={cn("grid gap-4", view === "both" && "sm:grid-cols-2")}>
        {view === "both" && (
          <PicturePane title="Original" src={originalUrl(photo.id, { size: "web" })} size={photo}>
            <ButtonAnchor
              href={originalUrl(photo.id, { download: true })}
              download
              variant="secondary"
              size="small"
            >
              <DownloadIcon /> Download
            </ButtonAnchor>
          </PicturePane>
        )}
        <PicturePane
          title={OPTION_DETAILS[option].name}
          src={resultUrl(photo, option, { size: "web" })}
          size={photo.resultSizes[option] ?? photo}
          isWatermarked={!photo.isPaid}
        >
          {photo.mode === "human" && actions("human")}
        </PicturePane>
      </div>
      {children}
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

"use client";

import { clsx } from "clsx";
import { DownloadIcon } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { AddedColourBadge } from "@/components/studio/added-colour-badge";
import { CompareSlider } from "@/components/studio/viewer/compare-slider";
import { RepairsView } from "@/components/studio/viewer/repairs-view";
import { ButtonAnchor } from "@/components/ui/button";
import { Segmented } from "@/components/ui/segmented";
import { originalUrl, resultUrl } from "@/lib/client/picture-urls";
import type { Restoration } from "@/lib/domain/replies/photos";
import { OPTION_DETAILS, type ResultOption } from "@/lib/domain/restorations";
import { Pane, PicturePane, PreviewBadge } from "./picture-pane";

const VIEWS = { both: "Before & After", restored: "Restored Only", slider: "Slider" };
const AI_VIEWS = { ...VIEWS, repairs: "Show Repairs" };

interface ResultViewsProps {
  photo: Restoration;
  option: ResultOption;
  src: string;

  /** Stands beside the result's title. */
  actions: ReactNode;
}

function OriginalPane({ photo }: { photo: Restoration }): ReactElement {
  return (
    <PicturePane
      title="Original"
      src={originalUrl(photo.id, { size: "web" })}
      thumbnail={originalUrl(photo.id, { size: "thumb" })}
      size={photo}
    >
      <ButtonAnchor
        href={originalUrl(photo.id, { download: true })}
        download
        variant="secondary"
        size="small"
      >
        <DownloadIcon /> Download
      </ButtonAnchor>
    </PicturePane>
  );
}

export function ResultViews({ photo, option, src, actions }: ResultViewsProps): ReactElement {
  const [chosen, setChosen] = useState("both");
  const choices: Record<string, string> = photo.mode === "ai" ? AI_VIEWS : VIEWS;
  const view = chosen in choices ? chosen : "both";
  const title = OPTION_DETAILS[option].name;
  const extras = (
    <>
      {photo.resultSizes[option]?.hasAddedColour && <AddedColourBadge />}
      {actions}
    </>
  );

  return (
    <>
      <div className="grid sm:flex">
        <Segmented label="View" choices={choices} value={view} onChange={setChosen} />
      </div>
      {view === "slider" && (
        <Pane title={title} extras={extras}>
          <CompareSlider
            key={photo.id}
            before={originalUrl(photo.id, { size: "web" })}
            after={src}
            size={photo}
          >
            {!photo.isPaid && <PreviewBadge />}
          </CompareSlider>
        </Pane>
      )}
      {view === "repairs" && (
        <Pane title="Repairs">
          <RepairsView key={photo.id} photo={photo} />
        </Pane>
      )}
      {(view === "both" || view === "restored") && (
        <div className={clsx("grid gap-4", view === "both" && "sm:grid-cols-2")}>
          {view === "both" && <OriginalPane photo={photo} />}
          <PicturePane
            title={title}
            src={src}
            thumbnail={resultUrl(photo, option, { size: "thumb" })}
            size={photo.resultSizes[option] ?? photo}
            isWatermarked={!photo.isPaid}
          >
            {extras}
          </PicturePane>
        </div>
      )}
    </>
  );
}

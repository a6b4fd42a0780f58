"use client";

import { clsx } from "clsx";
import { type ReactElement, useState } from "react";
import { InventedView } from "@/components/rebuild/invented-view";
import { GeneratedBadge } from "@/components/studio/generated-badge";
import { RepairsView } from "@/components/studio/viewer/repairs-view";
import { DownloadAnchor } from "@/components/ui/button";
import { Segmented } from "@/components/ui/segmented";
import { originalUrl, resultUrl } from "@/lib/client/api/picture-urls";
import { beforeUrl, previewSize, previewUrl } from "@/lib/client/studio/studio-queries";
import { OPTION_DETAILS } from "@/lib/domain/results/options";
import type { Size } from "@/lib/domain/size";
import { Pane, PicturePane } from "./picture-pane";
import type { ShownResult } from "./shown-result";

const VIEWS = { both: "Before & After", restored: "Restored Only" };
const AI_VIEWS = { ...VIEWS, repairs: "Show Repairs" };
const REBUILT_VIEWS = { ...VIEWS, invented: "Made-up Parts" };

function viewsOf({ photo, studio, option }: ShownResult): Record<string, string> {
  if (option === "rebuilt") return studio ? REBUILT_VIEWS : VIEWS;
  return photo.mode === "ai" ? AI_VIEWS : VIEWS;
}

function OriginalPane({ photo, studio, option, size }: ShownResult & { size: Size }): ReactElement {
  return (
    <PicturePane
      title="Original"
      src={beforeUrl(photo, studio, option, "web")}
      thumbnail={beforeUrl(photo, studio, option, "thumb")}
      size={size}
    >
      <DownloadAnchor href={originalUrl(photo.id, { download: true })} size="small">
        Download
      </DownloadAnchor>
    </PicturePane>
  );
}

export function ResultViews({ photo, option, studio }: ShownResult): ReactElement {
  const [chosen, setChosen] = useState("both");
  const choices = viewsOf({ photo, studio, option });
  const view = chosen in choices ? chosen : "both";
  const src = previewUrl(photo, studio, option);
  const thumbnail = resultUrl(photo, option, { size: "thumb" });
  const size = previewSize(photo, studio, option);
  const sizeBefore = option === "human" ? photo : size;
  const title = OPTION_DETAILS[option].name;

  return (
    <>
      <div className="grid sm:flex">
        <Segmented label="View" choices={choices} value={view} onChange={setChosen} />
      </div>
      {view === "repairs" && (
        <Pane title="Repairs">
          <RepairsView key={photo.id} photo={photo} />
        </Pane>
      )}
      {view === "invented" && studio && (
        <Pane title="Made up by the AI">
          <InventedView key={photo.id} photo={photo} studio={studio} />
        </Pane>
      )}
      {(view === "both" || view === "restored") && (
        <div className={clsx("grid gap-4", view === "both" && "sm:grid-cols-2")}>
          {view === "both" && (
            <OriginalPane photo={photo} studio={studio} option={option} size={sizeBefore} />
          )}
          <PicturePane
            title={title}
            src={src}
            thumbnail={thumbnail}
            size={size}
            isWatermarked={!photo.isPaid}
          >
            <GeneratedBadge picture={size} />
          </PicturePane>
        </div>
      )}
    </>
  );
}

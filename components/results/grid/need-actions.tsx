import { PaletteIcon, RotateCwIcon, SparklesIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { PhotoAction } from "@/components/selection/photo-action";
import { DownloadAnchor, SmallButton } from "@/components/ui/button";
import { useRebuildTerms } from "@/lib/client/selection/many-queries";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { NeedGroup } from "@/lib/domain/selection/needs";
import { wantsRebuild } from "@/lib/domain/studio/studio";
import { zipUrl } from "../save-buttons";

interface NeedActionsProps extends NeedGroup {
  onAct(action: PhotoAction, photos: Restoration[]): void;
}

/** The step that a whole group calls for. It leaves alone what she has selected to buy. */
export function NeedActions({ need, photos, onAct }: NeedActionsProps): ReactNode {
  const canRebuild = Boolean(useRebuildTerms({ enabled: need === "help" }).data);
  const byAi = photos.filter(({ mode }) => mode === "ai");

  if (need === "paid")
    return (
      <DownloadAnchor size="small" href={zipUrl(photos[0], "chosen")}>
        Download All (ZIP)
      </DownloadAnchor>
    );
  if (need === "failed" && byAi.length > 0)
    return (
      <SmallButton onClick={() => onAct("retry", byAi)}>
        <RotateCwIcon /> Try Again
      </SmallButton>
    );
  if (need !== "help") return null;

  const toRebuild = byAi.filter(wantsRebuild);
  return (
    <>
      <SmallButton onClick={() => onAct("artist", byAi)}>
        <PaletteIcon /> Ask an Artist
      </SmallButton>
      {canRebuild && toRebuild.length > 0 && (
        <SmallButton onClick={() => onAct("rebuild", toRebuild)}>
          <SparklesIcon /> Rebuild, Free
        </SmallButton>
      )}
    </>
  );
}

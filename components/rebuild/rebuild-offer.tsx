"use client";

import { SparklesIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Button, SmallButton } from "@/components/ui/button";
import { useRebuildProgress, useRebuildRequest } from "@/lib/client/studio/rebuild-queries";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { HostedState, Studio } from "@/lib/domain/replies/studio";
import { ONLY_FOR_VERIFIED } from "@/lib/domain/studio/hosted";

interface RebuildOfferProps {
  photo: Restoration;
  studio: Studio;
  hosted: HostedState;
  isMainAction?: boolean;
}

export function RebuildOffer({
  photo,
  studio,
  hosted,
  isMainAction,
}: RebuildOfferProps): ReactElement {
  const request = useRebuildRequest(photo.id);
  const { isBusy } = useRebuildProgress(photo, studio);
  const { provider, unfinishedIds } = hosted;
  const count = 1 + unfinishedIds.length;
  if (hosted.needsVerifiedEmail && !isBusy) return <p>{ONLY_FOR_VERIFIED}</p>;
  return (
    <>
      <div className={isMainAction ? "action-bar" : "flex flex-col gap-1.5"}>
        <Button
          {...(!isMainAction && { variant: "secondary", size: "small" })}
          isBusy={isBusy}
          onClick={() => request(unfinishedIds)}
        >
          <SparklesIcon /> {count > 1 ? `Rebuild ${count} Photos, Free` : "Rebuild It, Free"}
        </Button>
        <p className="text-muted text-center text-sm leading-tight">
          {count > 1 ? "Sends the unfinished photos" : "Sends a copy of your photo"} to {provider},
          which redraws {count > 1 ? "them" : "it"}. We put the real faces back.
        </p>
      </div>
      {count > 1 && (
        <SmallButton disabled={isBusy} onClick={() => request()}>
          Rebuild Only This Photo
        </SmallButton>
      )}
    </>
  );
}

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
  onSent?(): void;
}

export function RebuildOffer({ photo, studio, hosted, onSent }: RebuildOfferProps): ReactElement {
  const request = useRebuildRequest(photo.id);
  const { isBusy } = useRebuildProgress(photo, studio);
  const { provider, unfinishedIds } = hosted;
  const count = 1 + unfinishedIds.length;
  function send(alsoIds?: string[]): void {
    request(alsoIds);
    onSent?.();
  }
  if (hosted.needsVerifiedEmail && !isBusy) return <p>{ONLY_FOR_VERIFIED}</p>;
  return (
    <div className="grid gap-2">
      <Button isBusy={isBusy} onClick={() => send(unfinishedIds)}>
        <SparklesIcon /> {count > 1 ? `Rebuild ${count} Photos, Free` : "Rebuild It, Free"}
      </Button>
      <p className="text-sm">
        This sends{" "}
        {count > 1 ? "this photo and the batch's other unfinished ones" : "a copy of your photo"} to{" "}
        {provider}. Its AI redraws the picture in color, and we put the real faces back.
      </p>
      {count > 1 && (
        <SmallButton disabled={isBusy} onClick={() => send()}>
          Only This Photo
        </SmallButton>
      )}
    </div>
  );
}

"use client";

import { RefreshCwIcon } from "lucide-react";
import type { ReactNode } from "react";
import { SettledField } from "@/components/studio/touch-up/range-field";
import { SmallButton } from "@/components/ui/button";
import {
  previewedTry,
  useRebuildProgress,
  useRebuildRequest,
} from "@/lib/client/studio/rebuild-queries";
import { useLatestChange } from "@/lib/client/studio/use-latest-change";
import { describeInvented } from "@/lib/domain/rebuild/findings";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import { RebuiltFaces } from "./rebuilt-faces";

/** What she should know of the Rebuilt version before paying, and its two choices. */
export function RebuiltPanel({ photo, studio }: { photo: Restoration; studio: Studio }): ReactNode {
  const [wanted, change] = useLatestChange(photo.id);
  const request = useRebuildRequest(photo.id);
  const { isBusy } = useRebuildProgress(photo, studio);
  const shown = previewedTry(studio);
  if (!shown) return null;
  const { tries } = studio.guide;
  const rebuildId = wanted?.rebuildId ?? shown.id;
  const likeness = wanted?.likeness ?? studio.touchUp.edits.likeness;

  return (
    <section aria-label="Faces in the Rebuilt version" className="max-w-[30rem] space-y-3">
      <RebuiltFaces photo={photo} studio={studio} shown={shown} />
      {shown.faces.some(({ outcome }) => outcome === "put_back") && (
        <div>
          <SettledField
            label="Likeness"
            value={likeness}
            onChange={(value) => change({ likeness: value })}
          />
          <p className="text-muted flex justify-between text-sm">
            <span>As generated</span> <span>As in your print</span>
          </p>
        </div>
      )}
      <p role="status" className="text-muted text-sm empty:hidden">
        {wanted && "Updating the picture..."}
      </p>
      <p className="text-sm">{describeInvented(shown)} Its colors are a guess.</p>
      {tries.length > 1 && (
        <div role="group" aria-label="Tries" className="flex flex-wrap gap-2">
          {tries.map(({ id }, index) => (
            <SmallButton
              key={id}
              aria-pressed={id === rebuildId}
              variant={id === rebuildId ? "primary" : "secondary"}
              onClick={() => id === rebuildId || change({ rebuildId: id })}
            >
              Try {index + 1}
            </SmallButton>
          ))}
        </div>
      )}
      {studio.hosted && (
        <SmallButton isBusy={isBusy} onClick={() => request()}>
          <RefreshCwIcon /> Ask {studio.hosted.provider} Again
        </SmallButton>
      )}
    </section>
  );
}

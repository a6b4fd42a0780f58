"use client";

import Link from "next/link";
import type { ReactElement, ReactNode } from "react";
import { sectionOnDemand } from "@/components/ui/on-demand";
import { ProgressBar } from "@/components/ui/progress-bar";
import { type LiveDraft, nameOf, percentSent, useDraft } from "@/lib/client/draft-store";
import { waitingForLook } from "@/lib/client/look-at-photo";
import { useFreeTry } from "@/lib/client/use-free-try";
import { countPhotos } from "@/lib/client/use-selection";
import { GUEST_DAYS, GUEST_PHOTOS } from "@/lib/domain/guests";
import { countOf } from "@/lib/domain/plural";
import { DropZone } from "./drop-zone";

const FreeTryChoice = sectionOnDemand(
  async () => (await import("./free-try-choice")).FreeTryChoice,
);

const INVITATION = (
  <>
    <span className="pointer-coarse:hidden">Drop a photo here to try it free</span>
    <span className="not-pointer-coarse:hidden">Try it free on your own photo</span>
  </>
);

function progressOf(draft: LiveDraft): { text: string; percent: number } {
  const photo = waitingForLook(draft).find(({ isHeldBack }) => !isHeldBack);
  if (photo && !draft.isSending) {
    const percent = percentSent(photo, draft);
    return { text: `${percent < 100 ? "Sending" : "Looking at"} ${nameOf(photo)}...`, percent };
  }
  return { text: "One moment...", percent: draft.photos.length > 0 ? 100 : 0 };
}

/** The uploader on the landing page, for someone without an account. */
export function FreeTry({
  room: roomAtLoad,
  registerPath,
}: {
  room: number;
  registerPath: string;
}): ReactElement {
  const freeTry = useFreeTry(roomAtLoad);
  const { draft, selection, room, isUnderWay } = freeTry;
  const progress = isUnderWay ? progressOf(draft) : null;
  const hasPhotos = draft.photos.length > 0;
  const hasNews = hasPhotos || selection.refused.length > 0 || draft.hasLostPhotos;

  return (
    <section aria-label="Try a photo" className="space-y-3">
      <DropZone
        prompt={
          <p role="status" className="text-xl font-semibold wrap-anywhere">
            {progress?.text ?? INVITATION}
          </p>
        }
        label="Choose a Photo"
        hasPhotos={hasPhotos && !isUnderWay}
        isBusy={isUnderWay}
        className="min-h-44 py-4 *:[button]:text-lg"
        onFiles={freeTry.choose}
      >
        {progress && <ProgressBar label="Upload" percent={progress.percent} />}
        {!progress && room > 0 && (
          <p className="text-muted text-sm">
            No account needed for{" "}
            {room === GUEST_PHOTOS ? `up to ${room} photos` : countOf(room, "more photo")}. A phone
            picture of a print will do.
          </p>
        )}
      </DropZone>
      {hasNews && !isUnderWay && <FreeTryChoice freeTry={freeTry} registerPath={registerPath} />}
      <p className="text-muted text-sm">
        Your photos stay private, and we delete them after {GUEST_DAYS} days unless you keep them.
        By sending one you accept our{" "}
        <Link href="/terms" prefetch={false} className="link">
          terms
        </Link>{" "}
        and{" "}
        <Link href="/privacy" prefetch={false} className="link">
          privacy policy
        </Link>
        .
      </p>
    </section>
  );
}

/** For a guest who can try no more. */
export function PhotosAwaitingAccount(): ReactNode {
  const { photos, transfers } = useDraft();
  const count = countPhotos(photos.filter(({ id }) => !transfers[id]?.mayHaveArrived));
  if (count === 0) return null;
  return (
    <p className="font-semibold">
      {countOf(count, "more photo")} that you chose {count === 1 ? "is" : "are"} waiting in this
      window.
    </p>
  );
}

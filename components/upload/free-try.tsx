"use client";

import type { ReactElement, ReactNode } from "react";
import { sectionOnDemand } from "@/components/ui/on-demand";
import { ProgressBar } from "@/components/ui/progress-bar";
import { TextLink } from "@/components/ui/text-link";
import { type LiveTray, nameOf, percentSent, useTray } from "@/lib/client/upload/tray-store";
import { waitingForLook } from "@/lib/client/upload/look-at-photo";
import { useFreeTry } from "@/lib/client/upload/use-free-try";
import { countPhotos } from "@/lib/client/cart/use-selection";
import { GUEST_DAYS, GUEST_PHOTOS } from "@/lib/domain/users/guests";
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

function progressOf(tray: LiveTray): { text: string; percent: number } {
  if (tray.isOffline) return { text: "Waiting for a connection...", percent: 0 };
  const photo = waitingForLook(tray).find(({ isHeldBack }) => !isHeldBack);
  if (photo && !tray.isSending) {
    const percent = percentSent(photo, tray);
    return { text: `${percent < 100 ? "Sending" : "Looking at"} ${nameOf(photo)}...`, percent };
  }
  return { text: "One moment...", percent: tray.photos.length > 0 ? 100 : 0 };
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
  const { tray, selection, room, isUnderWay } = freeTry;
  const progress = isUnderWay ? progressOf(tray) : null;
  const hasPhotos = tray.photos.length > 0;
  const hasNews =
    hasPhotos || selection.refused.length > 0 || selection.foundNothing || tray.hasLostPhotos;

  return (
    <section aria-label="Try a photo" className="space-y-3">
      <DropZone
        prompt={
          <p role="status" className="font-semibold wrap-anywhere lg:text-xl">
            {progress?.text ?? INVITATION}
          </p>
        }
        label="Choose a Photo"
        hasPhotos={hasPhotos && !isUnderWay}
        isBusy={isUnderWay}
        className="pointer-coarse:border-line gap-y-2 py-3 lg:min-h-44 lg:gap-y-3 pointer-coarse:border pointer-coarse:border-solid *:[button]:w-full *:[button]:max-w-xs *:[button]:text-lg"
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
        By sending one you accept our <TextLink href="/terms">terms</TextLink> and{" "}
        <TextLink href="/privacy">privacy policy</TextLink>.
      </p>
    </section>
  );
}

/** For a guest who can try no more. */
export function PhotosAwaitingAccount(): ReactNode {
  const { photos, transfers } = useTray();
  const count = countPhotos(photos.filter(({ id }) => !transfers[id]?.mayHaveArrived));
  if (count === 0) return null;
  return (
    <p className="font-semibold">
      {countOf(count, "more photo")} that you chose {count === 1 ? "is" : "are"} waiting in this
      window.
    </p>
  );
}

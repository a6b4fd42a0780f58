"use client";

import {
  BrushIcon,
  type LucideIcon,
  PaletteIcon,
  ScanSearchIcon,
  Share2Icon,
  SparklesIcon,
} from "lucide-react";
import { type ReactElement, useState } from "react";
import { CaptionButton } from "@/components/albums/caption-button";
import { ElsewhereButton } from "@/components/rebuild/elsewhere-button";
import { TouchUpStatus } from "@/components/studio/touch-up/touch-up-status";
import { SmallButton, SmallButtonLink } from "@/components/ui/button";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { useIsGuest } from "@/lib/client/ui/shop-context";
import { useStudioChange } from "@/lib/client/studio/studio-queries";
import { showError } from "@/lib/client/ui/toast";
import { readUnsentEdits } from "@/lib/client/studio/unsent-edits";
import { useAccountGate } from "@/lib/client/account/use-account-gate";
import type { AccountReason } from "@/lib/domain/users/guests";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import type { ResultOption } from "@/lib/domain/results/options";
import { hasCloseUps } from "@/lib/domain/studio/close-ups";
import { isRebuilding, wantsRebuild } from "@/lib/domain/studio/studio";

export const TouchUpModal = dialogOnDemand(
  async () => (await import("./touch-up/touch-up-modal")).TouchUpModal,
);
const CloseUpsModal = dialogOnDemand(async () => (await import("./close-ups-modal")).CloseUpsModal);
const ArtistModal = dialogOnDemand(async () => (await import("./artist-modal")).ArtistModal);
const RebuildModal = dialogOnDemand(
  async () => (await import("../rebuild/rebuild-modal")).RebuildModal,
);
const ShareModal = dialogOnDemand(async () => (await import("./share-modal")).ShareModal);

interface StudioToolsProps {
  photo: Restoration;
  /** While it loads the buttons hold their place, so the page does not jump. */
  studio: Studio | undefined;
  option: ResultOption;
  onChoose(option: ResultOption): void;
}

type Dialog = "touch-up" | "close-ups" | "artist" | "rebuild" | "share";

const ACCOUNT_NEEDED: Partial<Record<Dialog, AccountReason>> = { artist: "artist" };

export function StudioTools({ photo, studio, option, onChoose }: StudioToolsProps): ReactElement {
  // A reload interrupted a touch-up, and the dialog goes on saving it.
  const [dialog, setDialog] = useState<Dialog | null>(() =>
    readUnsentEdits(photo.id).length > 0 ? "touch-up" : null,
  );
  const applyAgain = useStudioChange("PATCH /studio/{id}/touch-up", photo.id);
  const isGuest = useIsGuest();
  const shared = { photo, onClose: () => setDialog(null) };
  const isAi = photo.mode === "ai";
  const isElsewhereInVerdict = wantsRebuild(photo) && !studio?.hosted;
  // A try that arrived during a touch-up would take the picture from under her brush.
  const isBeingReplaced = option === "rebuilt" && studio !== undefined && isRebuilding(studio);
  const withAccount = useAccountGate();
  const opener = (name: Dialog, Icon: LucideIcon, label: string): ReactElement => (
    <SmallButton
      disabled={!studio || (name === "touch-up" && isBeingReplaced)}
      onClick={
        ACCOUNT_NEEDED[name]
          ? withAccount(ACCOUNT_NEEDED[name], () => setDialog(name))
          : () => setDialog(name)
      }
    >
      <Icon /> {label}
    </SmallButton>
  );

  return (
    <>
      <div
        role="group"
        aria-label="Studio"
        className="flex flex-wrap gap-2 empty:hidden max-sm:*:grow"
      >
        {isAi && opener("touch-up", BrushIcon, "Touch Up")}
        {hasCloseUps(photo) &&
          option !== "rebuilt" &&
          opener("close-ups", ScanSearchIcon, "Close-ups")}
        {isAi && !studio?.linkedId && opener("artist", PaletteIcon, "Hand to an Artist")}
        {studio?.hosted &&
          !photo.resultSizes.rebuilt &&
          !wantsRebuild(photo) &&
          opener("rebuild", SparklesIcon, "Rebuild with AI")}
        {isAi && !isElsewhereInVerdict && (
          <ElsewhereButton photoId={photo.id} disabled={!studio || isRebuilding(studio)} />
        )}
        {studio?.linkedId && (
          <SmallButtonLink href={`/results/${studio.linkedId}`}>
            <PaletteIcon /> {isAi ? "See the Artist's Version" : "See the AI Version"}
          </SmallButtonLink>
        )}
        {!isGuest && <CaptionButton photo={photo} />}
        {photo.isPaid && opener("share", Share2Icon, "Share")}
      </div>
      {studio && (
        <>
          {dialog !== "touch-up" && (
            <TouchUpStatus
              status={studio.touchUp.status}
              onRetry={() => applyAgain.mutate({}, { onError: showError })}
            />
          )}
          {dialog === "touch-up" && (
            <TouchUpModal {...shared} studio={studio} option={option} onChoose={onChoose} />
          )}
          {dialog === "rebuild" && <RebuildModal {...shared} studio={studio} />}
          {dialog === "close-ups" && <CloseUpsModal {...shared} studio={studio} option={option} />}
          {dialog === "artist" && <ArtistModal {...shared} credit={studio.artistCredit} />}
          {dialog === "share" && <ShareModal {...shared} share={studio.share} option={option} />}
        </>
      )}
    </>
  );
}

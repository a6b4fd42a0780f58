// The uploader without its steps: a visitor's photos go on by themselves unless there is something
// for her to decide.
import { useEffect, useState } from "react";
import { withCoupon } from "@/lib/domain/users/return-path";
import { reloadAt } from "@/lib/client/api/api";
import {
  currentTray,
  forgetPhotos,
  type LiveTray,
  type SelectedPhoto,
  useTray,
} from "./tray-store";
import { readLandingCoupon } from "@/lib/client/marketing/landing-tracking";
import { lookAgain, waitingForLook, withFailedLook } from "./look-at-photo";
import { useAllowances } from "@/lib/client/photos/photo-queries";
import { type BatchUpload, useBatchUpload } from "./use-batch-upload";
import { lacksFront } from "./pair-backs";
import { findCopies } from "./tray-copies";
import { useProposals } from "./use-proposals";
import {
  countPhotos,
  isDuplicate,
  isRefused,
  type Selection,
  useSelection,
} from "@/lib/client/cart/use-selection";
import { useTimeout } from "@/lib/client/ui/use-timeout";

export interface FreeTry {
  tray: LiveTray;
  selection: Selection;
  upload: BatchUpload;
  /** How many more photos she may try. */
  room: number;
  /** What would use up tries if she went on now. */
  offered: SelectedPhoto[];
  /** From her choice until it needs her again, or the next page has opened. */
  isUnderWay: boolean;
  choose(files: File[]): void;
  /** Without the files that were refused. */
  goOn(): void;
}

/** She has only chosen files, or has seen what is wrong with them and asked to go on. */
type Wish = "chose" | "confirmed";

function forgetRefused(): void {
  const tray = currentTray();
  forgetPhotos(tray.photos.filter((photo) => isRefused(photo, tray)));
}

/** Back may bring this page out of the browser's memory, still showing its upload. */
function reloadWhenRestored(): () => void {
  const reload = ({ persisted }: PageTransitionEvent) => persisted && location.reload();
  addEventListener("pageshow", reload);
  return () => removeEventListener("pageshow", reload);
}

export function useFreeTry(roomAtLoad: number): FreeTry {
  const tray = useTray();
  const selection = useSelection();
  const [wish, setWish] = useState<Wish | null>(null);
  const [isLeaving, setIsLeaving] = useState(false);
  const upload = useBatchUpload((firstId) => {
    setIsLeaving(true);
    // A whole page load, since the header and the cache know nothing of the new guest.
    reloadAt(withCoupon(`/processing/${firstId}`, readLandingCoupon()));
  });
  useProposals(tray);
  useEffect(reloadWhenRestored, []);

  const { photos, transfers } = tray;
  const hasPhotos = photos.length > 0;
  const allowances = useAllowances({ enabled: hasPhotos && !tray.isVisitor });
  const room = allowances.data?.ai.remaining ?? roomAtLoad;
  const offered = photos.filter(
    (photo) => !photo.isHeldBack && !isRefused(photo, tray) && !transfers[photo.id]?.mayHaveArrived,
  );
  const isOffered = (photo: SelectedPhoto): boolean => offered.includes(photo);

  const cannotGoOn =
    countPhotos(offered) > room ||
    withFailedLook(tray).some(isOffered) ||
    photos.some((photo) => isRefused(photo, tray));
  const mayBeUnwanted =
    selection.refused.length > 0 ||
    selection.leftOver.length > 0 ||
    photos.some((photo) => isDuplicate(photo, photos));
  const hasPairs =
    findCopies(tray).size > 0 || photos.some((photo) => photo.backOf ?? lacksFront(photo));
  const needsHerEye = wish === "chose" && (mayBeUnwanted || hasPairs);
  if (wish && hasPhotos && (cannotGoOn || needsHerEye)) setWish(null);

  const isWanted = wish !== null && hasPhotos;
  const isReady = !selection.isReading && !waitingForLook(tray).some(isOffered);
  useTimeout(
    () => {
      setWish(null);
      upload.start();
    },
    isWanted && isReady ? 0 : null,
  );

  return {
    tray,
    selection,
    upload,
    room,
    offered,
    isUnderWay: isWanted || selection.isReading || upload.isPending || tray.isSending || isLeaving,
    choose(files) {
      forgetRefused();
      // Beside earlier photos, she says herself when the choice is complete.
      if (currentTray().photos.length === 0) setWish("chose");
      void selection.add(files);
    },
    goOn() {
      forgetRefused();
      lookAgain();
      setWish("confirmed");
    },
  };
}

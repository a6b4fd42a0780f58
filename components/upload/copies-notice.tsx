import type { ReactNode } from "react";
import { SmallButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Selection } from "@/lib/client/cart/use-selection";
import { backOfPhoto } from "@/lib/client/upload/pair-backs";
import { findCopies } from "@/lib/client/upload/tray-copies";
import { currentTray, findPhoto, type LiveTray } from "@/lib/client/upload/tray-store";

interface CopiesNoticeProps {
  tray: LiveTray;
  selection: Pick<Selection, "remove">;
}

export function CopiesNotice({ tray, selection }: CopiesNoticeProps): ReactNode {
  const copies = findCopies(tray);
  const spare = tray.photos.filter(({ id }) => copies.get(id)?.isWhole);
  if (spare.length === 0 || tray.isSending) return null;
  const isOne = spare.length === 1;

  async function leaveOut(): Promise<void> {
    for (const photo of spare) {
      const back = backOfPhoto(photo.id, currentTray().photos);
      await selection.remove(photo);
      // Unless it has found another front, it would now be restored as a photo.
      if (back && !findPhoto(back.id)?.backOf) await selection.remove(back);
    }
  }

  return (
    <Notice tone="warn">
      <p>
        {isOne ? "One photo looks like a copy" : `${spare.length} photos look like copies`} of{" "}
        {isOne ? "another" : "others"}. There is no need to pay for a picture twice.
      </p>
      <SmallButton onClick={() => void leaveOut()}>
        {isOne ? "Leave Out the Copy" : "Leave Out the Copies"}
      </SmallButton>
    </Notice>
  );
}

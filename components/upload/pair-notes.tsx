import type { ReactElement, ReactNode } from "react";
import { SmallButton } from "@/components/ui/button";
import { Thumbnail } from "@/components/ui/thumbnail";
import { backOfPhoto, isPresumedBack, lacksFront } from "@/lib/client/upload/pair-backs";
import type { Copy } from "@/lib/client/upload/tray-copies";
import {
  changePhoto,
  type LiveTray,
  nameOf,
  type SelectedPhoto,
} from "@/lib/client/upload/tray-store";

const COPY_STATES: Record<Copy["state"], string> = {
  chosen: "",
  sent: ", which you have already sent",
  bought: ", which you have already bought",
};

function Note({ children }: { children: ReactNode }): ReactElement {
  return <p className="mt-2 text-sm wrap-anywhere">{children}</p>;
}

interface SideButtonProps {
  side: SelectedPhoto;
  isLocked: boolean;
}

function SideButton({ side, isLocked }: SideButtonProps): ReactElement {
  const label = side.backOf ? "This is a photo, not a back" : "This is a back";
  return (
    <SmallButton
      className="mt-2 w-full px-1"
      aria-label={`${label}: ${nameOf(side)}`}
      disabled={isLocked}
      onClick={() => changePhoto(side.id, { isBack: !side.backOf })}
    >
      {label}
    </SmallButton>
  );
}

interface PairNotesProps extends Pick<LiveTray, "photos" | "transfers"> {
  photo: SelectedPhoto;
  copy?: Copy;
}

/** On a chosen photo's card: its back, whose back it is, and what it is a copy of. */
export function PairNotes({ photo, photos, transfers, copy }: PairNotesProps): ReactElement {
  const back = backOfPhoto(photo.id, photos);
  const own = transfers[photo.id];
  const offeredFront = isPresumedBack(photo) ? undefined : photo.mayBeBackOf;
  // Without an answer, nobody knows whether the back arrived with it.
  const isUnanswered = Boolean(own?.mayHaveArrived && !own.restorationIds);
  return (
    <>
      {copy && (
        <Note>
          <strong>{copy.isWhole ? "A copy" : "Holds a copy"}</strong> of {copy.of}
          {COPY_STATES[copy.state]}.
        </Note>
      )}
      {back && (
        <>
          <div className="mt-2 flex items-center gap-2 text-sm">
            <Thumbnail
              sources={[back.findings?.thumbnail ?? back.preview]}
              alt={`The back, ${nameOf(back)}`}
              className="w-14 shrink-0"
            />
            With its back, which is free.
          </div>
          <SideButton
            side={back}
            isLocked={isUnanswered || Boolean(transfers[back.id]?.restorationIds)}
          />
        </>
      )}
      {photo.backOf && (
        <Note>The back of {photo.backOf.name}, which you have sent. It is free.</Note>
      )}
      {offeredFront && <Note>Is this the back of {offeredFront}?</Note>}
      {(photo.backOf ?? offeredFront) && (
        <SideButton side={photo} isLocked={Boolean(own?.mayHaveArrived)} />
      )}
      {lacksFront(photo) && <Note>This looks like a back. Add its front, and it is free.</Note>}
    </>
  );
}

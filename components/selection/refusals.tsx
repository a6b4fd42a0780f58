import type { ReactElement } from "react";
import { Button } from "@/components/ui/button";
import { type Closable, Modal, ModalActions } from "@/components/ui/modal";
import { Notice } from "@/components/ui/notice";
import { nameOf } from "@/lib/client/albums/album-pictures";
import { countOf, listSome } from "@/lib/domain/plural";
import type { ManyOutcome } from "@/lib/domain/replies/many";
import type { Restoration } from "@/lib/domain/replies/photos";
import { reasonsIn } from "@/lib/domain/selection/selection";

interface RefusalsProps {
  photos: Restoration[];
  outcome: ManyOutcome;
  /** As in "3 photos deleted". */
  doneWord: string;
}

/** Says what was done, and gives each reason for the rest once, with its photos. */
export function Refusals({
  photos,
  outcome,
  doneWord,
  onClose,
}: Closable<RefusalsProps>): ReactElement {
  const { done, refused } = outcome;
  const namesFor = (reason: string): string[] =>
    photos
      .filter((photo) => refused.some(({ id, message }) => id === photo.id && message === reason))
      .map(nameOf);

  return (
    <Modal title="Partly Done" onClose={onClose}>
      <p>
        {done.length} of {countOf(photos.length, "photo")} {doneWord}.
      </p>
      {reasonsIn(outcome).map((reason) => (
        <Notice key={reason} tone="warn">
          <p className="font-semibold wrap-anywhere">
            {listSome(namesFor(reason), (count) => `${count} more`)}
          </p>
          <p>{reason}</p>
        </Notice>
      ))}
      <ModalActions>
        <Button onClick={onClose}>OK</Button>
      </ModalActions>
    </Modal>
  );
}

"use client";

import type { ReactNode } from "react";
import { CancelButton, type Closable, Modal, ModalActions } from "@/components/ui/modal";
import type { Restoration } from "@/lib/domain/replies/photos";
import type { Studio } from "@/lib/domain/replies/studio";
import { RebuildOffer } from "./rebuild-offer";

/** For a photo that needs no rebuild, so that the offer is not in the way of buying it. */
export function RebuildModal({
  photo,
  studio,
  onClose,
}: Closable<{ photo: Restoration; studio: Studio }>): ReactNode {
  if (!studio.hosted) return null;
  return (
    <Modal title="Rebuild with AI" onClose={onClose}>
      <p>You get one more version, at no extra price. The others stay as they are.</p>
      <RebuildOffer
        photo={photo}
        studio={studio}
        hosted={{ ...studio.hosted, unfinishedIds: [] }}
        onSent={onClose}
      />
      <ModalActions>
        <CancelButton />
      </ModalActions>
    </Modal>
  );
}

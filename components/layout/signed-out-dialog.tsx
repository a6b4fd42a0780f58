import type { ReactElement } from "react";
import { ButtonAnchor } from "@/components/ui/button";
import { Modal, ModalActions } from "@/components/ui/modal";
import { loginPathFor } from "@/lib/domain/users/return-path";

export function SignedOutDialog({ onClose }: { onClose(): void }): ReactElement {
  return (
    <Modal title="You Were Signed Out" onClose={onClose}>
      <p>
        Your work is kept for as long as this page stays open. Sign in again in a new window, then
        come back here and save it.
      </p>
      <ModalActions>
        <ButtonAnchor
          href={loginPathFor("/signed-in", { hasEnded: true })}
          target="_blank"
          rel="noopener"
          onClick={onClose}
        >
          Sign In in a New Window
        </ButtonAnchor>
      </ModalActions>
    </Modal>
  );
}

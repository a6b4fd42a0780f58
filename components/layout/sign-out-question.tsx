import type { ReactElement } from "react";
import { Button, ButtonAnchor } from "@/components/ui/button";
import { type Closable, Modal, ModalActions } from "@/components/ui/modal";
import { useUser } from "@/lib/client/ui/shop-context";

/** With a mistyped address, this browser is her only way to what she has paid for. */
export function SignOutQuestion({
  onSignOut,
  onClose,
}: Closable<{ onSignOut(): void }>): ReactElement {
  return (
    <Modal title="Is This Your Address?" onClose={onClose}>
      <p>
        To see your photos again, you will need a link that we mail to{" "}
        <strong className="wrap-anywhere">{useUser().email}</strong>.
      </p>
      <ModalActions>
        <ButtonAnchor href="/account" variant="secondary">
          No, Correct It
        </ButtonAnchor>
        <Button onClick={onSignOut}>Yes, Sign Out</Button>
      </ModalActions>
    </Modal>
  );
}

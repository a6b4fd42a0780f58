"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { Button } from "./button";
import { CancelButton, Modal, ModalActions } from "./modal";
import { Notice } from "./notice";

interface ConfirmModalProps {
  title: string;
  confirmLabel: string;
  /** The dialog closes when this succeeds, and shows the error when it fails. */
  onConfirm(): unknown;
  onClose(): void;
  children: ReactNode;
}

export function ConfirmModal({
  title,
  confirmLabel,
  onConfirm,
  onClose,
  children,
}: ConfirmModalProps): ReactElement {
  const action = useMutation({ mutationFn: async () => onConfirm(), onSuccess: onClose });
  return (
    <Modal title={title} onClose={onClose}>
      <p>{children}</p>
      {action.error && <Notice tone="bad">{action.error.message}</Notice>}
      <ModalActions>
        <CancelButton />
        <Button variant="danger" runs={action}>
          {confirmLabel}
        </Button>
      </ModalActions>
    </Modal>
  );
}

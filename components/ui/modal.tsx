"use client";

import { clsx } from "clsx";
import { XIcon } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button } from "./button";

const PLACEMENTS = { centre: "modal-centre", side: "modal-side" };

export interface ModalProps {
  title: string;
  onClose(): void;
  placement?: keyof typeof PLACEMENTS;
  /** A tap beside the dialog is often a slip, so it closes only one that holds nothing to lose. */
  closesOnTapBeside?: boolean;
  /** While true, Close and Escape ask first. */
  hasUnsavedWork?: boolean;
  className?: string;
  children: ReactNode;
}

function DiscardQuestion(props: { onKeep(): void; onDiscard(): void }): ReactElement {
  return (
    <Modal title="Discard Your Changes?" onClose={props.onKeep}>
      <p>What you have done here is not saved yet.</p>
      <ModalActions>
        <Button variant="secondary" onClick={props.onDiscard}>
          Discard
        </Button>
        <Button onClick={props.onKeep}>Keep Working</Button>
      </ModalActions>
    </Modal>
  );
}

/** Open for as long as it is mounted, so its state starts afresh each time. */
export function Modal({
  title,
  onClose,
  placement = "centre",
  closesOnTapBeside = placement === "side",
  hasUnsavedWork = false,
  className,
  children,
}: ModalProps): ReactElement {
  // Radix returns the focus only to a trigger of its own.
  const [opener] = useState(() => document.activeElement);
  const [isAsking, setIsAsking] = useState(false);
  const close = (): void => (hasUnsavedWork ? setIsAsking(true) : onClose());
  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className="bg-ink/60 fixed inset-0 z-50" />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          onInteractOutside={(event) => closesOnTapBeside || event.preventDefault()}
          className={clsx("modal", PLACEMENTS[placement], className)}
        >
          <div className="flex items-start justify-between gap-4">
            <Dialog.Title className="min-w-0 pt-1 text-2xl">{title}</Dialog.Title>
            <Button
              variant="quiet"
              size="small"
              className="-mr-2 shrink-0 gap-1 px-2"
              onClick={close}
            >
              <XIcon /> Close
            </Button>
          </div>
          {children}
          {isAsking && <DiscardQuestion onKeep={() => setIsAsking(false)} onDiscard={onClose} />}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** The end of a long dialog, which stays on screen while the rest scrolls. */
export function ModalFoot({ children }: { children: ReactNode }): ReactElement {
  return (
    <div
      data-modal-foot
      className="bg-paper border-line tall:sticky -bottom-4 -mx-4 -mb-4 flex flex-col gap-3 border-t px-4 py-3 sm:-bottom-6 sm:-mx-6 sm:-mb-6 sm:px-6"
    >
      {children}
    </div>
  );
}

export function ModalActions({ children }: { children: ReactNode }): ReactElement {
  return <div className="flex flex-wrap justify-end gap-3">{children}</div>;
}

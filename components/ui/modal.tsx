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
  className?: string;
  children: ReactNode;
}

/** Open for as long as it is mounted, so its state starts afresh each time. */
export function Modal({
  title,
  onClose,
  placement = "centre",
  className,
  children,
}: ModalProps): ReactElement {
  // Radix returns the focus only to a trigger of its own.
  const [opener] = useState(() => document.activeElement);
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="bg-ink/60 fixed inset-0 z-40" />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          className={clsx("modal", PLACEMENTS[placement], className)}
        >
          <div className="flex items-start justify-between gap-4">
            <Dialog.Title className="min-w-0 pt-1 text-2xl">{title}</Dialog.Title>
            <Button
              variant="quiet"
              size="small"
              className="-mr-2 shrink-0 gap-1 px-2"
              onClick={onClose}
            >
              <XIcon /> Close
            </Button>
          </div>
          {children}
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

"use client";

import { clsx } from "clsx";
import { XIcon } from "lucide-react";
import { Dialog } from "radix-ui";
import { type ComponentProps, type ReactElement, type ReactNode, use, useState } from "react";
import { TypedWork } from "@/lib/client/guards/typed-work";
import { useLayer } from "@/lib/client/guards/use-layer";
import { Button, SmallButton } from "./button";
import { CloseModalContext } from "./modal-context";

const PLACEMENTS = { centre: "modal-centre", side: "modal-side", full: "modal-full" };

/** A dialog's own props, with the one that all dialogs have. */
export type Closable<Props> = Props & { onClose(): void };

export interface ModalProps {
  title: string;
  onClose(): void;
  /** One that fills the screen brings its own way out. */
  placement?: keyof typeof PLACEMENTS;
  /** A tap beside the dialog is often a slip, so it closes only one that holds nothing to lose. */
  closesOnTapBeside?: boolean;
  /** Every way out asks first while a field has been changed. This adds work that no field holds. */
  hasUnsavedWork?: boolean;
  /** Its fields lose nothing by closing, so it never asks about them. */
  isSelfSaving?: boolean;
  /** For stopping what would otherwise finish behind the question. */
  onAsk?(): void;
  className?: string;
  children: ReactNode;
}

export function DiscardQuestion(props: { onClose(): void; onDiscard(): void }): ReactElement {
  return (
    <Modal title="Discard Your Changes?" onClose={props.onClose}>
      <p>What you have done here is not saved yet.</p>
      <ModalActions>
        <Button variant="secondary" onClick={props.onDiscard}>
          Discard
        </Button>
        <Button onClick={props.onClose}>Keep Working</Button>
      </ModalActions>
    </Modal>
  );
}

/** Open for as long as it is mounted, so its state starts afresh each time. Back closes it. */
export function Modal({
  title,
  onClose,
  placement = "centre",
  closesOnTapBeside = placement === "side",
  hasUnsavedWork = false,
  isSelfSaving = false,
  onAsk,
  className,
  children,
}: ModalProps): ReactElement {
  // Radix returns the focus only to a trigger of its own.
  const [opener] = useState(() => document.activeElement);
  const [typed] = useState(() => new TypedWork());
  const [asked, setAsked] = useState<{ followLink?(): void } | null>(null);
  const hasWork = (): boolean => hasUnsavedWork || (!isSelfSaving && typed.exists());
  const close = (): void => (hasWork() ? ask() : onClose());
  useLayer({ hasWork, onBack: close, onLink: ask });

  function ask(followLink?: () => void): void {
    onAsk?.();
    setAsked({ followLink });
  }

  function discard(): void {
    asked?.followLink?.();
    setAsked(null);
    onClose();
  }

  return (
    <Dialog.Root open onOpenChange={close}>
      <Dialog.Portal>
        <Dialog.Overlay className="bg-ink/60 fixed inset-0 z-50" />
        <Dialog.Content
          aria-describedby={undefined}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          onInteractOutside={(event) => closesOnTapBeside || event.preventDefault()}
          onFocus={typed.onFocus}
          onChange={typed.onChange}
          className={clsx("modal", PLACEMENTS[placement], className)}
        >
          {placement === "full" ? (
            <Dialog.Title className="sr-only">{title}</Dialog.Title>
          ) : (
            <div className="flex items-start justify-between gap-4">
              <Dialog.Title className="min-w-0 pt-1 text-2xl">{title}</Dialog.Title>
              <SmallButton variant="quiet" className="-mr-2 shrink-0 gap-1 px-2" onClick={close}>
                <XIcon /> Close
              </SmallButton>
            </div>
          )}
          <CloseModalContext value={close}>{children}</CloseModalContext>
          {asked && <DiscardQuestion onClose={() => setAsked(null)} onDiscard={discard} />}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** Closes the dialog that it stands in, as Close does. */
export function CancelButton({
  children = "Cancel",
  ...look
}: Omit<ComponentProps<typeof Button>, "onClick">): ReactElement {
  return (
    <Button variant="secondary" {...look} onClick={use(CloseModalContext) ?? undefined}>
      {children}
    </Button>
  );
}

export function ModalActions({ children }: { children: ReactNode }): ReactElement {
  return <div className="flex flex-wrap justify-end gap-3">{children}</div>;
}

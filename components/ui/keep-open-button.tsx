"use client";

import { type ReactElement, useState } from "react";
import { useTimeout } from "@/lib/client/ui/use-timeout";
import { Button } from "./button";

interface KeepOpenButtonProps {
  closeAfter: number;
  onClose(): void;
}

/** Closes its dialog after a while, unless it is pressed first. */
export function KeepOpenButton({ closeAfter, onClose }: KeepOpenButtonProps): ReactElement {
  const [isKeptOpen, setIsKeptOpen] = useState(false);
  useTimeout(onClose, isKeptOpen ? null : closeAfter);
  return (
    <Button
      variant="secondary"
      autoFocus
      onClick={isKeptOpen ? onClose : () => setIsKeptOpen(true)}
    >
      {isKeptOpen ? "Done" : "Keep This Open"}
    </Button>
  );
}

"use client";

import { clsx } from "clsx";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";

interface SpotlightProps {
  className?: string;
  children: ReactNode;
}

/** Comes into view and takes the focus as it appears. For new news, give it a new key. */
export function Spotlight({ className, children }: SpotlightProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const dialog = document.activeElement?.closest("[role=dialog]");
    const isBehindDialog = dialog && !dialog.contains(frame.current);
    if (!isBehindDialog) frame.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <div ref={frame} tabIndex={-1} className={clsx("outline-none", className)}>
      {children}
    </div>
  );
}

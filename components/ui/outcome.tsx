"use client";

import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Notice } from "./notice";

/** Takes the place of a form that has been sent, whose button may have been far down the page. */
export function Outcome({ children }: { children: ReactNode }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    frame.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <div ref={frame} tabIndex={-1} className="outline-none">
      <Notice tone="good">{children}</Notice>
    </div>
  );
}

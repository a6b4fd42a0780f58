"use client";

import { useLinkStatus } from "next/link";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";

/** Inside a link: shows that a press was heard, while a slow connection fetches the page. */
export function LinkProgress(): ReactNode {
  const { pending } = useLinkStatus();
  if (!pending) return null;
  return createPortal(
    <span className="bg-brand fixed inset-x-0 top-0 z-50 h-1.5 animate-pulse" />,
    document.body,
  );
}

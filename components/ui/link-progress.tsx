"use client";

import { useLinkStatus } from "next/link";
import type { ReactNode } from "react";

/** Inside a link: shows that a press was heard, while a slow connection fetches the page. */
export function LinkProgress(): ReactNode {
  const { pending } = useLinkStatus();
  return pending && <span className="bg-brand fixed inset-x-0 top-0 z-50 h-1.5 animate-pulse" />;
}

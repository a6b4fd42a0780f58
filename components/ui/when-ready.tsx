"use client";

import type { ReactElement, ReactNode } from "react";
import { useIsHydrated } from "@/lib/client/hydration";

/** Pictures and links work as soon as the page arrives. Buttons wait, visibly, for its scripts. */
export function WhenReady({ children }: { children: ReactNode }): ReactElement {
  return (
    <fieldset role="none" disabled={!useIsHydrated()} className="min-w-0">
      {children}
    </fieldset>
  );
}

"use client";

import { Activity, type ReactElement, type ReactNode } from "react";
import { useIsHydrated } from "@/lib/client/ui/hydration";

function DisabledUntilHydrated({ children }: { children: ReactNode }): ReactElement {
  return (
    <fieldset role="none" disabled={!useIsHydrated()} className="min-w-0">
      {children}
    </fieldset>
  );
}

/** Pictures and links work as soon as the page arrives. Buttons wait, visibly, for its scripts. */
export function WhenReady({ children }: { children: ReactNode }): ReactElement {
  // React starts an Activity apart from the frame around it, so a slow phone pauses twice, briefly.
  return (
    <Activity>
      <DisabledUntilHydrated>{children}</DisabledUntilHydrated>
    </Activity>
  );
}

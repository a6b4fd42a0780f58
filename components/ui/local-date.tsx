"use client";

import type { ReactElement } from "react";
import { useIsHydrated } from "@/lib/client/use-is-hydrated";
import { formatDate } from "@/lib/domain/time";

/** The server does not know the customer's time zone, so the browser writes the date again. */
export function LocalDate({ at }: { at: string }): ReactElement {
  return (
    <time key={String(useIsHydrated())} dateTime={at} suppressHydrationWarning>
      {formatDate(at)}
    </time>
  );
}

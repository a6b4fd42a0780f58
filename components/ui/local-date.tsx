"use client";

import type { ReactElement } from "react";
import { useBrowserValue } from "@/lib/client/ui/hydration";
import { formatDate, formatUtcDate } from "@/lib/domain/time";

/** The server does not know the customer's time zone, so the browser corrects a date that differs. */
export function LocalDate({ at }: { at: string }): ReactElement {
  const text = useBrowserValue(
    () => formatDate(at),
    () => formatUtcDate(at),
  );
  return <time dateTime={at}>{text}</time>;
}

"use client";

import { type ReactElement, useSyncExternalStore } from "react";
import { formatDate, formatUtcDate } from "@/lib/domain/time";

const neverChanges = (): (() => void) => () => {};

/** The server does not know the customer's time zone, so the browser corrects a date that differs. */
export function LocalDate({ at }: { at: string }): ReactElement {
  const text = useSyncExternalStore(
    neverChanges,
    () => formatDate(at),
    () => formatUtcDate(at),
  );
  return <time dateTime={at}>{text}</time>;
}

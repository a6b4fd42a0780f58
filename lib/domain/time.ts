export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function fromNow(milliseconds: number): Date {
  return new Date(Date.now() + milliseconds);
}

export function ago(milliseconds: number): Date {
  return fromNow(-milliseconds);
}

/** Made once, on first use: a format is slow to make, and History writes a date on every card. */
let longDate: Intl.DateTimeFormat | undefined;

export function formatDate(date: Date | string): string {
  longDate ??= new Intl.DateTimeFormat("en-US", { dateStyle: "long" });
  return longDate.format(new Date(date));
}

export function formatDateTime(date: Date | string): string {
  return new Date(date).toLocaleString("en-US", { dateStyle: "full", timeStyle: "short" });
}

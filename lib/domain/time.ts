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

/** Not from Intl, for the reason given at `formatCount`. */
const MONTHS = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

/** "March 5, 2026", in this machine's time zone. */
export function formatDate(date: Date | string): string {
  const at = new Date(date);
  return `${MONTHS[at.getMonth()]} ${at.getDate()}, ${at.getFullYear()}`;
}

export function formatUtcDate(date: Date | string): string {
  const at = new Date(date);
  return `${MONTHS[at.getUTCMonth()]} ${at.getUTCDate()}, ${at.getUTCFullYear()}`;
}

export function formatDateTime(date: Date | string): string {
  return new Date(date).toLocaleString("en-US", { dateStyle: "full", timeStyle: "short" });
}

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
export const MONTHS = [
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

const spellDate = (year: number, month: number, day: number): string =>
  `${MONTHS[month]} ${day}, ${year}`;

/** "March 5, 2026", in this machine's time zone. */
export function formatDate(date: Date | string): string {
  const at = new Date(date);
  return spellDate(at.getFullYear(), at.getMonth(), at.getDate());
}

export function formatUtcDate(date: Date | string): string {
  const at = new Date(date);
  return spellDate(at.getUTCFullYear(), at.getUTCMonth(), at.getUTCDate());
}

export function formatDateTime(date: Date | string): string {
  return new Date(date).toLocaleString("en-US", { dateStyle: "full", timeStyle: "short" });
}

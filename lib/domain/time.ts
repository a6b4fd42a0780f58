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

export function formatDate(date: Date | string): string {
  return new Date(date).toLocaleDateString("en-US", { dateStyle: "long" });
}

export function formatDateTime(date: Date | string): string {
  return new Date(date).toLocaleString("en-US", { dateStyle: "full", timeStyle: "short" });
}

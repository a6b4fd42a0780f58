import type { PhotoStatus } from "./photos";

export const DRAFT_STATUSES = ["pending", "ready", "failed"] as const;
export type DraftStatus = (typeof DRAFT_STATUSES)[number];

/** The engine's options that an artist can start from. Only a job with a generated picture has the last. */
export const DRAFT_OPTIONS = ["option1", "option2", "rebuilt"] as const;
export type DraftOption = (typeof DRAFT_OPTIONS)[number];

/** Stands in for the file name, which often names the customer's family. */
export function jobNumber(restorationId: string): string {
  return restorationId.slice(0, 8).toUpperCase();
}

const DECLINED = "Our artist cannot restore this photo: ";

/** A declined job has the status `error`, with this as its error text. */
export function declinedError(reason: string): string {
  return `${DECLINED}${reason}`;
}

/** The artist's words, or null if the job was not declined. */
export function declineReasonOf({
  status,
  error,
}: {
  status: PhotoStatus;
  error: string | null;
}): string | null {
  return status === "error" && error?.startsWith(DECLINED) ? error.slice(DECLINED.length) : null;
}

/** Each one stops the clock, so there is an end to them. */
export const MAX_QUESTIONS = 5;

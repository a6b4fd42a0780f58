export type JobName =
  | "restore-photo"
  | "renew-preview"
  | "draft-for-artist"
  | "issue-refund"
  | "fulfil-print-order"
  | "send-mail"
  | "apply-touch-up"
  | "make-full-size"
  | "cut-close-ups"
  | "call-hosted-model"
  | "take-hosted-reply"
  | "sweep";

/** A job carries ids only. Its steps reload the row, so a late or repeated job does no harm. */
export interface JobRequest {
  name: JobName;
  id: string;
  /** Whose job it is: keys take turns. The job's own id by default. */
  queueKey?: string;
  /** A guest's job gives way to all heavy work for customers. */
  isForGuest?: boolean;
  /** Someone is waiting for it, so it goes before the other jobs of its key. */
  isAwaited?: boolean;
}

/** What both Inngest and the in-process runner execute. Every step must be safe to run twice. */
export interface JobDefinition {
  name: JobName;
  /** Per step. */
  retries: 0 | 1 | 2 | 3 | 4 | 5;
  /** How many the in-process runner does at once. Inngest does one for each queue key. */
  concurrency: number;
  /** It works on a full-size picture, so guests wait while one is asked for. */
  isHeavy?: boolean;
  steps: { name: string; run(id: string): Promise<void> }[];
  /** Runs when a step has used up its retries. */
  onFailure?(id: string): Promise<void>;
}

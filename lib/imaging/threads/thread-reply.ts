import type { RefusalReason } from "@/lib/imaging/decode/photo-refusal";

/** Sent in place of a task. The thread ends itself as soon as it is between two models. */
export const STOP = "stop";

export type ThreadReply<Result> =
  | { type: "progress"; fraction: number }
  | { type: "done"; result: Result }
  // An error's own fields do not survive the crossing.
  | { type: "refused"; reason: RefusalReason; message: string }
  | { type: "failed"; error: Error };

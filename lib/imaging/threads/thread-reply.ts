import type { RefusalReason } from "@/lib/imaging/decode/photo-refusal";

export type ThreadReply<Result> =
  | { type: "progress"; fraction: number }
  | { type: "done"; result: Result }
  // An error's own fields do not survive the crossing.
  | { type: "refused"; reason: RefusalReason; message: string }
  | { type: "failed"; error: Error };

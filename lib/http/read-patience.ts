import { z } from "zod";
import { fromNow, SECOND } from "@/lib/domain/time";
import type { Patience } from "@/lib/runtime/patience";
import { readQuery } from "./read-request";

const patienceSchema = z.object({
  wait: z.coerce.number().min(0).max(240).optional(),
  again: z.stringbool().optional(),
});

/** In the query, since a download link cannot send a header. */
export function readPatience(request: Request): Patience {
  const { wait, again } = readQuery(request, patienceSchema);
  return { endsAt: wait === undefined ? undefined : fromNow(wait * SECOND), isRepeated: again };
}

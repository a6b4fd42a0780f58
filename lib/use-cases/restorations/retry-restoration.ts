import { and, eq } from "drizzle-orm";
import { restorations } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { recordAction } from "../admin/audit-log";
import { inTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { findVisibleRestoration } from "./find-restoration";
import { restoreJob } from "./run-restoration";

/** Restarts a failed AI restoration. One that has not failed is left alone. */
export async function retryRestoration(caller: Caller, id: string): Promise<void> {
  const { mode } = await findVisibleRestoration(caller, id);
  if (mode !== "ai")
    throw new ShopError("conflict", "Only an AI restoration can be started again.");

  await inTransaction(async (tx) => {
    const [row] = await tx.db
      .update(restorations)
      .set({ status: "uploaded", progress: 0, error: null, engineStarts: 0 })
      .where(and(eq(restorations.id, id), eq(restorations.status, "error")))
      .returning();
    if (!row) return;
    tx.enqueue(restoreJob(row));
    if (row.userId !== caller.id) await recordAction(tx.db, caller, "restoration.retry", id);
  });
}

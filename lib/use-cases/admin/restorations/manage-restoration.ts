import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type RestorationRow, restorations } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import {
  ARTIST_TURNAROUND,
  isUnfinished,
  type Restoration,
  type RestorationStatus,
} from "@/lib/domain/restorations";
import type { StatusChange } from "@/lib/domain/schemas/admin";
import { fromNow } from "@/lib/domain/time";
import { removeRestoration } from "../../restorations/delete-restoration";
import { findVisibleRestoration } from "../../restorations/find-restoration";
import { withLockedRestoration } from "../../restorations/lock-restoration";
import { presentRestoration } from "../../restorations/present-restoration";
import { restoreJob } from "../../restorations/run-restoration";
import type { Transaction } from "../../transaction";
import { findUser } from "../../users/find-user";
import type { Caller } from "../../users/logins";
import { recordAction } from "../audit-log";

/** Work that returns to the artists' queue is free to claim, and gets a new due time if it had ended. */
function queueFields(row: RestorationRow, status: RestorationStatus): Partial<RestorationRow> {
  if (row.mode !== "human" || !isUnfinished(status)) return {};
  return {
    artistId: status === "uploaded" ? null : row.artistId,
    dueAt: isUnfinished(row.status) ? row.dueAt : fromNow(ARTIST_TURNAROUND),
  };
}

async function moveTo(
  tx: Transaction,
  row: RestorationRow,
  { status, error }: StatusChange,
): Promise<RestorationRow> {
  if (status === "completed" && row.version === 0)
    throw new ShopError(
      "conflict",
      "This restoration has no result yet, so it cannot be completed.",
    );

  const [moved] = await tx.db
    .update(restorations)
    .set({
      status,
      error: status === "error" ? error || "Processing failed" : null,
      progress: status === "completed" ? 100 : 0,
      engineStarts: 0,
      ...queueFields(row, status),
    })
    .where(eq(restorations.id, row.id))
    .returning();
  if (row.mode === "ai" && status === "uploaded") tx.enqueue(restoreJob(moved));
  return moved;
}

export function setRestorationStatus(
  admin: Caller,
  id: string,
  change: StatusChange,
): Promise<Restoration> {
  return withLockedRestoration(id, async (tx, row) => {
    const moved = await moveTo(tx, row, change);
    await recordAction(tx.db, admin, "restoration.status", id, `${row.status} to ${moved.status}`);
    return presentRestoration(moved, await findUser(tx.db, row.userId));
  });
}

/** Sends a failed photo back to the engine, or a declined one back to the artists. */
export function retryFailedRestoration(admin: Caller, id: string): Promise<void> {
  return withLockedRestoration(id, async (tx, row) => {
    if (row.status !== "error")
      throw new ShopError("conflict", "Only a failed restoration can be retried.");
    await moveTo(tx, row, { status: "uploaded" });
    await recordAction(tx.db, admin, "restoration.retry", id);
  });
}

export async function deleteAnyRestoration(admin: Caller, id: string): Promise<void> {
  await removeRestoration(await findVisibleRestoration(admin, id));
  await recordAction(await getDb(), admin, "restoration.delete", id);
}

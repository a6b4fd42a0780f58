// A photo that an admin uploads for a client is her own, and not for sale, until she sends it.
import { and, eq, isNotNull, isNull, not, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { clientBatches, type PhotoRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Caller } from "@/lib/use-cases/users/logins";

export function isBeingPrepared(): SQL {
  return and(isNotNull(photos.clientBatchId), isNull(photos.sentToClientAt))!;
}

export function preparedForBatchIdOf({ clientBatchId, sentToClientAt }: PhotoRow): string | null {
  return sentToClientAt ? null : clientBatchId;
}

export function refuseIfBeingPrepared(photo: PhotoRow): void {
  if (!preparedForBatchIdOf(photo)) return;
  throw new ShopError(
    "conflict",
    "This photo is for a client. Send the batch, and then she can pay or you can record her payment.",
  );
}

export function clientBatchNotFound(): ShopError {
  return new ShopError("not_found", "Client's batch not found");
}

/** In a transaction, it also keeps the batch from being deleted. */
export async function refuseUnlessMayAddTo(
  db: Database,
  caller: Caller,
  batchId: string,
): Promise<void> {
  if (caller.role !== "admin")
    throw new ShopError("forbidden", "Only an admin can add photos to a client's batch.");
  const [batch] = await db
    .select({ id: clientBatches.id })
    .from(clientBatches)
    .where(eq(clientBatches.id, batchId))
    .for("key share");
  if (!batch) throw clientBatchNotFound();
}

/** Those that are being prepared for that batch, or with none, for no client. */
export function isPreparedFor(batchId: string | null | undefined): SQL {
  if (!batchId) return not(isBeingPrepared());
  return and(isBeingPrepared(), eq(photos.clientBatchId, batchId))!;
}

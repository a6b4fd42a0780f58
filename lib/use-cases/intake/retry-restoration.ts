import { ShopError } from "@/lib/domain/errors";
import { refusalMessage } from "@/lib/domain/photos/uploads";
import { PHOTO_MOVES } from "@/lib/domain/photos/photo-moves";
import { recordAction } from "../record-action";
import { inTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { MAX_CRASHES } from "@/lib/use-cases/results/records/crashes";
import { findVisiblePhoto } from "@/lib/use-cases/photos/find-photo";
import { movePhoto } from "@/lib/use-cases/photos/move-photos";
import { restoreJob } from "@/lib/use-cases/results/make/run-restoration";

const GIVEN_UP =
  "Our server has stopped every time it tried this photo. Please upload a smaller scan of it, or contact support.";

/** Restarts a failed AI restoration. One that has not failed is left alone. */
export async function retryRestoration(caller: Caller, id: string): Promise<void> {
  const { mode, status, engineStarts, originalFileName } = await findVisiblePhoto(caller, id);
  if (mode !== "ai")
    throw new ShopError("conflict", "Only an AI restoration can be started again.");
  const isAdmin = caller.role === "admin";
  if (status === "error" && engineStarts >= MAX_CRASHES && !isAdmin)
    throw new ShopError("conflict", refusalMessage(originalFileName, GIVEN_UP));

  await inTransaction(async (tx) => {
    const changes = isAdmin ? { engineStarts: 0 } : {};
    const photo = await movePhoto(tx.db, PHOTO_MOVES.retried, id, changes);
    if (!photo) return;
    tx.enqueue(restoreJob(photo));
    if (photo.userId !== caller.id) await recordAction(tx.db, caller, "restoration.retry", id);
  });
}

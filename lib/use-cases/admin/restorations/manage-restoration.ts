import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type PhotoRow, photos } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { Restoration } from "@/lib/domain/replies/photos";
import { isUnfinished, type PhotoStatus } from "@/lib/domain/photos/photos";
import type { StatusChange } from "@/lib/domain/schemas/admin";
import { overruled } from "@/lib/domain/photos/photo-moves";
import { changeJob, findJobOf } from "@/lib/use-cases/photos/artist-jobs";
import { getPhoto } from "@/lib/use-cases/photos/get-photos";
import { restartJob } from "../../artist/return-job";
import { tellArtistOfLoss } from "../../artist/tell-artist";
import { newWorkMail, proofReadyMail } from "../../mail/artist-messages";
import {
  deletedMail,
  type JobLoss,
  jobReturnedMail,
  stoppedMail,
} from "../../mail/office-messages";
import { mailArtists, mailUser } from "../../mail/queue-mail";
import { removePhoto } from "@/lib/use-cases/photos/delete-photo";
import { findVisiblePhoto } from "@/lib/use-cases/photos/find-photo";
import { withLockedPhoto } from "@/lib/use-cases/photos/lock-photo";
import { restoreJob } from "@/lib/use-cases/results/make/run-restoration";
import { inTransaction, type Transaction } from "../../transaction";
import type { Caller } from "../../users/logins";
import { recordAction } from "../../record-action";
import { movePhotos } from "@/lib/use-cases/photos/move-photos";
import { retryOwedFiles } from "./retry-owed-files";

/** Uploaded frees an artist's job to be claimed. One that had ended is announced to whoever now gets it. */
async function requeue(
  tx: Transaction,
  admin: Caller,
  before: PhotoRow,
  { id, mode, status, updatedAt }: PhotoRow,
): Promise<void> {
  if (mode !== "human" || !isUnfinished(status)) return;
  if (status === "uploaded") await changeJob(tx.db, id, { artistId: null });
  if (isUnfinished(before.status)) return;

  const { artistId, dueAt } = await restartJob(tx, id);
  if (!dueAt || artistId === admin.id) return;
  if (artistId) await mailUser(tx, artistId, jobReturnedMail(id));
  else await mailArtists(tx, newWorkMail(), `requeued:${id}:${updatedAt.getTime()}`);
}

const LOSS_BY_STATUS: Partial<Record<PhotoStatus, JobLoss>> = {
  uploaded: "released",
  completed: "completed",
  error: "failed",
};

async function tellOfMove(
  tx: Transaction,
  admin: Caller,
  before: PhotoRow,
  after: PhotoRow,
): Promise<void> {
  if (before.status === after.status) return;
  if (after.status === "error") await mailUser(tx, after.userId, stoppedMail(after));
  if (after.mode !== "human") return;

  const loss = LOSS_BY_STATUS[after.status];
  if (loss)
    await tellArtistOfLoss(tx, { ...before, ...(await findJobOf(tx.db, before.id)) }, admin, loss);
  if (after.status === "completed" && !after.paidOrderId)
    await mailUser(tx, after.userId, proofReadyMail(after));
}

async function moveTo(
  tx: Transaction,
  admin: Caller,
  photo: PhotoRow,
  { status, error }: StatusChange,
): Promise<void> {
  if (status === "completed" && photo.version === 0)
    throw new ShopError(
      "conflict",
      "This restoration has no result yet, so it cannot be completed.",
    );

  const [moved] = await movePhotos(tx.db, overruled(status), eq(photos.id, photo.id), {
    ...(status === "error" && { error: error || "Processing failed", progress: 0 }),
    engineStarts: 0,
  });
  if (photo.mode === "ai" && isUnfinished(status)) tx.enqueue(restoreJob(moved));
  await tellOfMove(tx, admin, photo, moved);
  await requeue(tx, admin, photo, moved);
}

export async function setPhotoStatus(
  admin: Caller,
  id: string,
  change: StatusChange,
): Promise<Restoration> {
  await withLockedPhoto(id, async (tx, photo) => {
    await moveTo(tx, admin, photo, change);
    await recordAction(
      tx.db,
      admin,
      "restoration.status",
      id,
      `${photo.status} to ${change.status}`,
    );
  });
  return getPhoto(admin, id);
}

/** Makes the files that are owed for a bought photo. Otherwise it sends a failed one back to the engine or the artists. */
export function retryFailedRestoration(admin: Caller, id: string): Promise<void> {
  return withLockedPhoto(id, async (tx, photo) => {
    if (!(await retryOwedFiles(tx, id))) {
      if (photo.status !== "error")
        throw new ShopError("conflict", "Only a failed restoration can be retried.");
      await moveTo(tx, admin, photo, { status: "uploaded" });
    }
    await recordAction(tx.db, admin, "restoration.retry", id);
  });
}

export async function deleteAnyPhoto(admin: Caller, id: string): Promise<void> {
  const photo = await findVisiblePhoto(admin, id);
  const job = await findJobOf(await getDb(), id);
  await removePhoto(photo);
  await inTransaction(async (tx) => {
    if (photo.userId !== admin.id) await mailUser(tx, photo.userId, deletedMail(photo));
    await tellArtistOfLoss(tx, { ...photo, ...job }, admin, "deleted");
    await recordAction(tx.db, admin, "restoration.delete", id);
  });
}

import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { artistJobs, handOffs, type PhotoRow } from "@/db/schema";
import { DRAFT_OPTIONS, type DraftStatus } from "@/lib/domain/photos/artist-jobs";
import { ShopError } from "@/lib/domain/errors";
import { describeRebuild } from "@/lib/domain/rebuild/findings";
import type { FileSource } from "@/lib/domain/schemas/photos";
import type { Framing } from "@/lib/domain/studio/adjustments";
import { asRebuilt } from "@/lib/imaging/labels/labels";
import { withLabels } from "@/lib/imaging/labels/with-labels";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import type { JobRequest } from "@/lib/providers/jobs";
import { getStorage, readIfStored } from "@/lib/providers/storage";
import { readUploadAsCanvas } from "@/lib/use-cases/files/read-helping-picture";
import { artistPictureKey, artistDraftKey } from "@/lib/use-cases/files/storage-keys";
import { changeJob } from "@/lib/use-cases/photos/artist-jobs";
import { inCustomerTransaction, type Transaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";
import { removeFilesIfDeleted } from "../files/folder-removals";
import { countingCrashes, MAX_CRASHES_UNASKED } from "@/lib/use-cases/results/records/crashes";
import { canEngineStart } from "@/lib/use-cases/results/make/engine-readiness";
import { findTouchUp } from "@/lib/use-cases/results/make/find-touch-up";
import { readSource } from "@/lib/use-cases/photos/read-source";
import { findClaimedJob, type Job, selectJobs } from "./find-job";

export function draftJob({ id, userId }: Pick<PhotoRow, "id" | "userId">): JobRequest {
  return { name: "draft-for-artist", id, queueKey: userId };
}

export async function requestDraft(tx: Transaction, job: Job): Promise<void> {
  if (job.draftStatus === "ready") return;
  await changeJob(tx.db, job.id, { draftStatus: "pending" });
  tx.enqueue(draftJob(job));
}

function isDraftPending(id: string): SQL | undefined {
  return and(eq(artistJobs.restorationId, id), eq(artistJobs.draftStatus, "pending"));
}

export async function finishDraft(id: string, draftStatus: DraftStatus): Promise<void> {
  const db = await getDb();
  await db.update(artistJobs).set({ draftStatus }).where(isDraftPending(id));
}

/** Of the AI result that the job was made from, whose generated picture shows only that part. */
async function findCustomersFraming(id: string): Promise<Framing | undefined> {
  const db = await getDb();
  const [handOff] = await db.select().from(handOffs).where(eq(handOffs.artistJobId, id));
  return handOff?.aiPhotoId ? (await findTouchUp(db, handOff.aiPhotoId))?.edits : undefined;
}

/** The customer never sees these files: they are kept apart from the versions that are for sale. */
export async function makeDraft(id: string): Promise<void> {
  const db = await getDb();
  const [job] = await selectJobs(db).where(isDraftPending(id));
  if (!job) return;
  if (job.engineStarts >= MAX_CRASHES_UNASKED) return finishDraft(id, "failed");
  if (!(await canEngineStart())) return;

  try {
    await countingCrashes(id, async () => {
      const guide = (await readIfStored(artistPictureKey(id, "guide"))) ?? undefined;
      const { options, rebuild } = await restorePhoto(await readSource(job), {
        formats: ["png"],
        guide,
        guideFraming: await findCustomersFraming(id),
      });
      for (const option of DRAFT_OPTIONS) {
        const file = options[option]?.files.png;
        if (!file) continue;
        await getStorage().put(
          artistDraftKey(id, option),
          option === "rebuilt" ? withLabels(file, asRebuilt()) : file,
        );
      }
      if (rebuild)
        await changeJob(db, id, {
          draftNote: describeRebuild(rebuild),
          hasRebuiltDraft: job.hasRebuiltDraft || "rebuilt" in options,
        });
    });
    await finishDraft(id, "ready");
  } finally {
    await removeFilesIfDeleted(id);
  }
}

/** Has the engine's repair made again, and a rebuilt picture from one that the artist got elsewhere. */
export async function guideDraft(artist: Caller, id: string, source: FileSource): Promise<void> {
  const { userId, draftStatus } = await findClaimedJob(await getDb(), artist, id);
  if (draftStatus === "pending")
    throw new ShopError("conflict", "Please wait for the engine's repair first.");
  await getStorage().put(
    artistPictureKey(id, "guide"),
    await readUploadAsCanvas(artist.id, source),
  );
  await removeFilesIfDeleted(id);
  await inCustomerTransaction(userId, async (tx) =>
    requestDraft(tx, { ...(await findClaimedJob(tx.db, artist, id)), draftStatus: null }),
  );
}

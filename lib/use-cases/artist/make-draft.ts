import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { artistJobs, type RestorationRow } from "@/db/schema";
import { DRAFT_OPTIONS, type DraftStatus } from "@/lib/domain/artist-jobs";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import type { JobRequest } from "@/lib/providers/jobs";
import { getStorage } from "@/lib/providers/storage";
import { changeJob } from "@/lib/use-cases/restorations/artist-jobs";
import { removeFilesIfDeleted } from "../files/folder-removals";
import { artistDraftKey } from "../files/storage-keys";
import { countingCrashes, MAX_CRASHES_UNASKED } from "../restorations/crashes";
import { canEngineStart } from "../restorations/engine-readiness";
import { readSource } from "../restorations/read-source";
import type { Transaction } from "../transaction";
import { type Job, selectJobs } from "./find-job";

export function draftJob({ id, userId }: Pick<RestorationRow, "id" | "userId">): JobRequest {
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

/** The customer never sees these files: they are kept apart from the versions that are for sale. */
export async function makeDraft(id: string): Promise<void> {
  const db = await getDb();
  const [job] = await selectJobs(db).where(isDraftPending(id));
  if (!job) return;
  if (job.engineStarts >= MAX_CRASHES_UNASKED) return finishDraft(id, "failed");
  if (!(await canEngineStart())) return;

  try {
    await countingCrashes(id, async () => {
      const { options } = await restorePhoto(await readSource(job), { formats: ["png"] });
      for (const option of DRAFT_OPTIONS)
        await getStorage().put(artistDraftKey(id, option), options[option].files.png);
    });
    await finishDraft(id, "ready");
  } finally {
    await removeFilesIfDeleted(id);
  }
}

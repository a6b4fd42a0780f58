import { and, eq, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { type RestorationRow, restorations } from "@/db/schema";
import { DRAFT_OPTIONS, type DraftStatus } from "@/lib/domain/artist-jobs";
import { restorePhoto } from "@/lib/imaging/restore-photo";
import type { JobRequest } from "@/lib/providers/jobs";
import { getStorage } from "@/lib/providers/storage";
import { removeFilesIfDeleted } from "../files/folder-removals";
import { artistDraftKey } from "../files/storage-keys";
import { countingCrashes, MAX_CRASHES_UNASKED } from "../restorations/crashes";
import { canEngineStart } from "../restorations/engine-readiness";
import { readSource } from "../restorations/read-source";
import type { Transaction } from "../transaction";

export function draftJob({ id, userId }: Pick<RestorationRow, "id" | "userId">): JobRequest {
  return { name: "draft-for-artist", id, queueKey: userId };
}

export async function requestDraft(tx: Transaction, job: RestorationRow): Promise<void> {
  if (job.draftStatus === "ready") return;
  await tx.db
    .update(restorations)
    .set({ draftStatus: "pending" })
    .where(eq(restorations.id, job.id));
  tx.enqueue(draftJob(job));
}

function isDraftPending(id: string): SQL | undefined {
  return and(eq(restorations.id, id), eq(restorations.draftStatus, "pending"));
}

export async function finishDraft(id: string, draftStatus: DraftStatus): Promise<void> {
  const db = await getDb();
  await db.update(restorations).set({ draftStatus }).where(isDraftPending(id));
}

/** The customer never sees these files: they are kept apart from the versions that are for sale. */
export async function makeDraft(id: string): Promise<void> {
  const db = await getDb();
  const [job] = await db.select().from(restorations).where(isDraftPending(id));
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

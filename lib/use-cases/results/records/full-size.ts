import { and, eq, ne, or } from "drizzle-orm";
import { getDb } from "@/db/client";
import { owedFiles, resultVersions, type VersionRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { isStored } from "@/lib/providers/storage";
import { currentPatience } from "@/lib/runtime/patience";
import type { ResultVersion } from "@/lib/use-cases/files/storage-keys";
import { inTransaction } from "@/lib/use-cases/transaction";
import { requestFullSize } from "./owed-files";
import { isVersion } from "./result-versions";
import { awaitJob } from "./version-jobs";

type Unstored = ResultVersion & Pick<VersionRow, "fullSize"> & { dueAt: Date | null };

async function findUnstored(results: ResultVersion[]): Promise<Unstored[]> {
  if (results.length === 0) return [];
  const { restorationId: id, version, fullSize } = resultVersions;
  const db = await getDb();
  return db
    .select({ id, version, fullSize, dueAt: owedFiles.dueAt })
    .from(resultVersions)
    .leftJoin(owedFiles, and(eq(owedFiles.restorationId, id), eq(owedFiles.version, version)))
    .where(and(or(...results.map(isVersion)), ne(fullSize, "stored")))
    .orderBy(id, version);
}

/** A repeated request that started a failed job afresh might never live to see its outcome. */
function needsJob({ fullSize, dueAt }: Unstored): boolean {
  return !currentPatience().isRepeated || (fullSize === "absent" && !dueAt);
}

/**
 * Returns those that could not be made. Whoever waits sends the jobs, so none is lost.
 * Given `onlyKey`, it waits no longer than for that one file.
 */
export async function awaitFullSizes(
  results: ResultVersion[],
  onlyKey?: string,
): Promise<ResultVersion[]> {
  const wanted = await findUnstored(results);
  if (wanted.length === 0) return [];
  // One picture goes ahead of its owner's others. An archive needs them all, in any order.
  const isAwaited = wanted.length === 1;
  for (const result of wanted.filter(needsJob))
    await inTransaction((tx) => requestFullSize(tx, result, { isAwaited }));
  return awaitJob(async () => {
    if (onlyKey && (await isStored(onlyKey))) return [];
    const unstored = await findUnstored(wanted);
    return unstored.every(({ fullSize }) => fullSize === "failed") ? unstored : undefined;
  }, "The full-size files are still being made. Please try again in a moment.");
}

/** Relatives read it too, so it names no file unless it is given one. */
export function fullSizeNotMade(photos = "this photo"): ShopError {
  return new ShopError(
    "service_unavailable",
    `A fault on our side has kept us from making ${photos} in full size. Nothing is lost: the shop has been told, and we keep trying. Please try again later.`,
    { retryAfterSeconds: 60 },
  );
}

/** Returns once the version's full-size file with this key exists. */
export async function ensureFullSize(result: ResultVersion, key: string): Promise<void> {
  const failed = await awaitFullSizes([result], key);
  if (failed.length > 0) throw fullSizeNotMade();
}

// What one photo's screen needs to know of the rebuilds of its batch's other photos.
import { and, eq, inArray, ne, notExists, or, type SQL, sql } from "drizzle-orm";
import type { Database } from "@/db/database";
import { handOffs, hostedCalls, type PhotoRow, photos, touchUps } from "@/db/schema";
import type { HostedState } from "@/lib/domain/replies/studio";
import { HOSTED_TOOLS, type HostedFailure, OWN_PICTURE } from "@/lib/domain/studio/hosted";
import { isInBatchOf } from "@/lib/use-cases/photos/batches";
import { isUnapplied } from "@/lib/use-cases/results/make/find-touch-up";

/** These would most likely happen again, so only a tap on the photo itself pays for another call. */
const LASTING_FAILURES: HostedFailure[] = ["refused", "other_photo", "other_person"];

/** A call that keeps its photo from being sent along with another. */
const isAnswered = (): SQL | undefined =>
  and(
    inArray(hostedCalls.tool, HOSTED_TOOLS),
    or(
      ne(hostedCalls.status, "failed"),
      and(ne(hostedCalls.provider, OWN_PICTURE), inArray(hostedCalls.failure, LASTING_FAILURES)),
    ),
  );

const isBeside = (photo: PhotoRow): SQL | undefined =>
  and(isInBatchOf(photo), ne(photos.id, photo.id));

export async function wasSent(db: Database, id: string): Promise<boolean> {
  return (await db.$count(hostedCalls, and(eq(hostedCalls.restorationId, id), isAnswered()))) > 0;
}

async function findUnfinished(db: Database, photo: PhotoRow): Promise<string[]> {
  const itsCall = and(eq(hostedCalls.restorationId, photos.id), isAnswered());
  const others = await db
    .select({ id: photos.id })
    .from(photos)
    .where(
      and(
        isBeside(photo),
        eq(photos.status, "completed"),
        sql`${photos.report} #>> '{verdict,state}' <> 'finished'`,
        notExists(db.select().from(hostedCalls).where(itsCall)),
        notExists(db.select().from(handOffs).where(eq(handOffs.aiPhotoId, photos.id))),
      ),
    )
    .orderBy(photos.createdAt);
  return others.map(({ id }) => id);
}

export async function findRebuilds(
  db: Database,
  ofPhotos: SQL | undefined,
): Promise<Pick<HostedState, "workingIds" | "failedIds">> {
  const isDone = eq(hostedCalls.status, "done");
  const awaitsFirstPreview = and(
    isDone,
    isUnapplied,
    sql`${photos.resultSizes} -> 'rebuilt' is null`,
  );
  const isWorking = or(eq(hostedCalls.status, "working"), awaitsFirstPreview);
  const sent = await db
    .select({
      id: photos.id,
      isWorking: sql<boolean | null>`bool_or(${isWorking})`,
      isDone: sql<boolean>`bool_or(${isDone})`,
    })
    .from(hostedCalls)
    .innerJoin(photos, eq(photos.id, hostedCalls.restorationId))
    .leftJoin(touchUps, eq(touchUps.restorationId, photos.id))
    .where(and(ofPhotos, eq(hostedCalls.tool, "rebuild"), ne(hostedCalls.provider, OWN_PICTURE)))
    .groupBy(photos.id)
    .orderBy(photos.createdAt);
  return {
    workingIds: sent.filter((other) => other.isWorking).map(({ id }) => id),
    failedIds: sent.filter((other) => !other.isWorking && !other.isDone).map(({ id }) => id),
  };
}

export async function findBatchRebuilds(
  db: Database,
  photo: PhotoRow,
): Promise<Pick<HostedState, "unfinishedIds" | "workingIds" | "failedIds">> {
  const rebuilds = await findRebuilds(db, isBeside(photo));
  return { unfinishedIds: await findUnfinished(db, photo), ...rebuilds };
}

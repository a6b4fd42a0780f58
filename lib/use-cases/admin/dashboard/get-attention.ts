import {
  and,
  desc,
  eq,
  gt,
  gte,
  inArray,
  isNotNull,
  isNull,
  lt,
  not,
  or,
  sql,
  type SQL,
  type SQLWrapper,
} from "drizzle-orm";
import type { PgColumn, PgTable } from "drizzle-orm/pg-core";
import { getDb } from "@/db/client";
import {
  artistJobs,
  folderRemovals,
  mails,
  missingModels,
  orderLines,
  orders,
  owedFiles,
  printOrders,
  refunds,
  photos,
  supportRequests,
} from "@/db/schema";
import { OPEN_PRINT_STATUSES } from "@/lib/domain/prints/print-orders";
import type { AttentionGroup, AttentionKind } from "@/lib/domain/replies/admin-reports";
import { ARTIST_TURNAROUND } from "@/lib/domain/photos/photos";
import { ago, DAY, fromNow, HOUR, MINUTE } from "@/lib/domain/time";
import { formatFileSize } from "@/lib/domain/photos/uploads";
import { getHubSettings } from "@/lib/env/hub-settings";
import { RESERVE } from "@/lib/runtime/disk-space";
import { isWithArtists } from "@/lib/use-cases/artist/find-job";
import { hasJobWhere, isPastDue } from "@/lib/use-cases/photos/artist-jobs";
import { isPhotoOfOwed } from "@/lib/use-cases/results/records/owed-files";
import { freeDataBytes } from "../../files/disk-room";
import { getLaunchSteps } from "../launch-steps";

const SHOWN = 5;
const FAILURES_MATTER_FOR = 30 * DAY;
/** Longer than a job's own retries take. */
const PATIENCE = 10 * MINUTE;
const UNCLAIMED_TOO_LONG = 12 * HOUR;
const UNANSWERED_TOO_LONG = 5 * DAY;

interface Concern {
  table: PgTable & { updatedAt: PgColumn };
  condition: SQL | undefined;
  /** The id that the item links to. */
  id: PgColumn;
  title: SQLWrapper;
  detail: SQLWrapper;
}

const isLongUnanswered = (): SQL => lt(artistJobs.waitingSince, ago(UNANSWERED_TOO_LONG));

const orderTitle = (orderId: PgColumn): SQL => sql`'Order ' || upper(left(${orderId}::text, 8))`;

const ofOwedPhoto = (column: PgColumn): SQL =>
  sql`(select ${column} from ${photos} where ${isPhotoOfOwed})`;

/** A parcel that the lab cancelled stops mattering once its prints are refunded. */
function isLabProblem(): SQL | undefined {
  const wantedPrint = and(
    eq(orderLines.printOrderId, printOrders.id),
    eq(orderLines.kind, "print"),
    isNull(orderLines.revokedAt),
  );
  return and(
    isNotNull(printOrders.problem),
    or(
      inArray(printOrders.status, OPEN_PRINT_STATUSES),
      and(
        eq(printOrders.status, "cancelled"),
        sql`exists (select from ${orderLines} where ${wantedPrint})`,
      ),
    ),
  );
}

function isStuckRefund(): SQL | undefined {
  const wasTriedAgain = sql`exists (select from ${refunds} later where later.order_id = ${refunds.orderId} and later.created_at > ${refunds.createdAt})`;
  return or(
    and(eq(refunds.status, "requested"), lt(refunds.createdAt, ago(PATIENCE))),
    and(
      eq(refunds.status, "failed"),
      gt(refunds.updatedAt, ago(FAILURES_MATTER_FOR)),
      not(wasTriedAgain),
    ),
  );
}

/** Until it is overdue, which is a concern of its own. */
function isLongUnclaimed(): SQL {
  const { artistId, dueAt, waitingSince } = artistJobs;
  const hasWaited = lt(dueAt, fromNow(ARTIST_TURNAROUND - UNCLAIMED_TOO_LONG));
  return and(isNull(artistId), isNull(waitingSince), hasWaited, gte(dueAt, new Date()))!;
}

function listConcerns(): Record<Exclude<AttentionKind, "lowDisk" | "launchChecklist">, Concern> {
  const photo = { table: photos, id: photos.id, title: photos.originalFileName };
  return {
    undeliveredFiles: {
      table: owedFiles,
      condition: and(isNotNull(owedFiles.failingSince), isNotNull(ofOwedPhoto(photos.paidOrderId))),
      id: owedFiles.restorationId,
      title: ofOwedPhoto(photos.originalFileName),
      detail: owedFiles.lastError,
    },
    failedJobs: {
      ...photo,
      condition: and(eq(photos.status, "error"), gt(photos.updatedAt, ago(FAILURES_MATTER_FOR))),
      detail: photos.error,
    },
    overdueWork: {
      ...photo,
      condition: and(isWithArtists(), hasJobWhere(or(isPastDue(), isLongUnanswered())!)),
      detail: sql`case when ${hasJobWhere(isLongUnanswered())} then 'The customer has not answered the artist.' when ${hasJobWhere(isNull(artistJobs.artistId))} then 'Nobody has claimed it.' else 'An artist has claimed it.' end`,
    },
    unclaimedJobs: {
      ...photo,
      condition: and(isWithArtists(), hasJobWhere(isLongUnclaimed())),
      detail: sql`'No artist has claimed it yet.'`,
    },
    openSupport: {
      table: supportRequests,
      condition: eq(supportRequests.status, "open"),
      id: supportRequests.id,
      title: supportRequests.name,
      detail: sql`left(${supportRequests.message}, 200)`,
    },
    labProblems: {
      table: printOrders,
      condition: isLabProblem(),
      id: printOrders.orderId,
      title: orderTitle(printOrders.orderId),
      detail: printOrders.problem,
    },
    disputes: {
      table: orders,
      condition: eq(orders.status, "disputed"),
      id: orders.id,
      title: orderTitle(orders.id),
      detail: sql`'Answer the dispute in Stripe before its deadline.'`,
    },
    stuckRefunds: {
      table: refunds,
      condition: isStuckRefund(),
      id: refunds.orderId,
      title: orderTitle(refunds.orderId),
      detail: sql`case when ${refunds.status} = 'failed' then 'The refund failed.' else 'The payment provider has not answered.' end`,
    },
    unsentMail: {
      table: mails,
      condition: and(
        isNull(mails.sentAt),
        or(isNotNull(mails.lastError), lt(mails.createdAt, ago(PATIENCE))),
      ),
      id: mails.id,
      title: sql`${mails.subject} || ' (to ' || ${mails.to} || ')'`,
      detail: mails.lastError,
    },
    undeletedFiles: {
      table: folderRemovals,
      condition: isNotNull(folderRemovals.lastError),
      id: folderRemovals.folder,
      title: folderRemovals.folder,
      detail: folderRemovals.lastError,
    },
    missingModel: {
      table: missingModels,
      condition: getHubSettings() ? undefined : sql`false`,
      id: missingModels.repository,
      title: sql`${missingModels.repository} || ' cannot be downloaded'`,
      detail: missingModels.lastError,
    },
  };
}

async function findGroup(kind: AttentionKind, concern: Concern): Promise<AttentionGroup> {
  const db = await getDb();
  const rows = await db
    .select({
      id: sql<string>`${concern.id}`,
      title: sql<string>`${concern.title}`,
      detail: sql<string | null>`${concern.detail}`,
      total: sql`count(*) over ()`.mapWith(Number),
    })
    .from(concern.table)
    .where(concern.condition)
    .orderBy(desc(concern.table.updatedAt))
    .limit(SHOWN);
  return { kind, total: rows[0]?.total ?? 0, items: rows.map(({ total, ...item }) => item) };
}

function findLowDisk(): AttentionGroup {
  const free = freeDataBytes();
  if (free >= RESERVE.guests) return { kind: "lowDisk", total: 0, items: [] };
  const detail = `Guests are being turned away, and the shop takes no new photos at all below ${formatFileSize(RESERVE.newWork)}.`;
  const items = [{ id: "DATA_DIR", title: `${formatFileSize(free)} left`, detail }];
  return { kind: "lowDisk", total: 1, items };
}

async function findOpenLaunchSteps(): Promise<AttentionGroup> {
  const open = (await getLaunchSteps()).filter(({ isDone, isOptional }) => !isDone && !isOptional);
  const detail = open.map(({ title }) => title).join(", ");
  const items = [{ id: "launch-checklist", title: "Finish setting up your shop", detail }];
  return { kind: "launchChecklist", total: open.length, items };
}

/** Only the groups that hold something. */
export async function getAttention(): Promise<AttentionGroup[]> {
  const concerns = Object.entries(listConcerns()) as [AttentionKind, Concern][];
  const groups = await Promise.all(concerns.map(([kind, concern]) => findGroup(kind, concern)));
  return [findLowDisk(), ...groups, await findOpenLaunchSteps()].filter(({ total }) => total > 0);
}

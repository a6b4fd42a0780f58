import { and, eq, isNull, type SQL } from "drizzle-orm";
import pRetry from "p-retry";
import { getDb } from "@/db/client";
import { hostedCalls } from "@/db/schema";
import { type HostedFailure, OWN_PICTURE } from "@/lib/domain/studio/hosted";
import { getSettings } from "@/lib/env";
import { sizeOfOwnFile } from "@/lib/imaging/pixels/own-files";
import { getHostedModel, type HostedOutcome } from "@/lib/providers/hosted-models";
import type { JobRequest } from "@/lib/providers/jobs";
import { getStorage } from "@/lib/providers/storage";
import { noteHostedCost } from "@/lib/use-cases/money/vendor-costs";
import { removeFilesIfDeleted, scheduleRemoval } from "../files/folder-removals";
import { hostedFolder, hostedKey } from "../files/storage-keys";
import { findPhoto } from "../photos/find-photo";
import type { Call } from "../results/records/generated";
import { inTransaction, startJobs } from "../transaction";
import { readPreparedPrint } from "./prepared-print";

const SAVE_RETRIES = 3;

export function takeReplyJob({ id }: { id: string }): JobRequest {
  return { name: "take-hosted-reply", id };
}

export function isWorkingCall(id: string): SQL | undefined {
  return and(eq(hostedCalls.id, id), eq(hostedCalls.status, "working"));
}

/** Undefined once the call has ended or its photo is deleted. */
export async function findWorkingCall(id: string): Promise<Call | undefined> {
  const db = await getDb();
  const [call] = await db.select().from(hostedCalls).where(isWorkingCall(id));
  return call?.restorationId ? { ...call, restorationId: call.restorationId } : undefined;
}

export async function failHostedCall(
  id: string,
  failure: HostedFailure = "unavailable",
): Promise<void> {
  await inTransaction(async ({ db }) => {
    const [call] = await db
      .update(hostedCalls)
      .set({ status: "failed", failure })
      .where(isWorkingCall(id))
      .returning();
    if (call?.restorationId)
      await scheduleRemoval(db, hostedFolder({ id, restorationId: call.restorationId }));
  });
}

/** What has been paid for exists only in memory until this works, so it is tried more than once. */
function savePatiently(save: () => PromiseLike<unknown>): Promise<unknown> {
  return pRetry(save, { retries: SAVE_RETRIES });
}

async function askProviderOnce(call: Call): Promise<HostedOutcome> {
  const model = call.provider !== OWN_PICTURE && getHostedModel(call.provider);
  if (!model) return { failure: "unavailable" };
  const collect = async (ticket: string): Promise<HostedOutcome> => {
    const deadline = new Date(
      (call.sentAt?.getTime() ?? Date.now()) + getSettings().hosted.timeout,
    );
    return (await model.collect?.(ticket, deadline)) ?? { failure: "unavailable" };
  };
  if (call.ticket) return collect(call.ticket);

  const db = await getDb();
  const photo = await findPhoto(db, call.restorationId);
  if (!photo) return { failure: "unavailable" };
  const jpeg = await readPreparedPrint(photo);
  const size = await sizeOfOwnFile(jpeg);
  const [claimed] = await db
    .update(hostedCalls)
    .set({ sentAt: new Date() })
    .where(and(isWorkingCall(call.id), isNull(hostedCalls.sentAt)))
    .returning();
  // An earlier try sent it and lost the answer. That may have been billed, so it is not repeated.
  if (!claimed) return { failure: "unavailable" };

  const started = await model.start({ jpeg, size });
  if (!("ticket" in started)) return started;
  await savePatiently(() => db.update(hostedCalls).set(started).where(eq(hostedCalls.id, call.id)));
  return collect(started.ticket);
}

/** Stores the provider's picture and hands it on. However often this runs, the provider is paid at most once. */
export async function callHostedModel(id: string): Promise<void> {
  const call = await findWorkingCall(id);
  if (!call) return;
  const key = hostedKey(call, "reply");
  const stored = await getStorage().open(key);
  if (stored) {
    await stored.stream.cancel();
  } else {
    const outcome = await askProviderOnce(call);
    if ("failure" in outcome) return failHostedCall(id, outcome.failure);
    await savePatiently(() => getStorage().put(key, outcome.picture));
    await noteHostedCost(call);
    await removeFilesIfDeleted(call.restorationId);
  }
  await startJobs([takeReplyJob(call)]);
}

import { randomUUID } from "node:crypto";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { hostedCalls } from "@/db/schema";
import { isShopError, ShopError } from "@/lib/domain/errors";
import type { HostedRequest } from "@/lib/domain/schemas/studio";
import type { HostedProvider, HostedTool } from "@/lib/domain/studio/hosted";
import { getSettings } from "@/lib/env";
import type { JobRequest } from "@/lib/providers/jobs";
import { hostedCallsOf } from "@/lib/use-cases/results/records/generated";
import { countAttempt } from "../rate-limit";
import { inCustomerTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { needsVerifiedEmail } from "../users/needs-verified-email";
import { wasSent } from "./batch-rebuilds";
import { findAiResult } from "./find-finished-photo";
import { refuseIfOverHostedLimit } from "./hosted-limits";

export function hostedJob({ id }: { id: string }): JobRequest {
  return { name: "call-hosted-model", id };
}

export async function isUnderWay(db: Database, restorationId: string): Promise<boolean> {
  return (await hostedCallsOf(db, restorationId)).some(({ status }) => status === "working");
}

function queueCall(
  caller: Caller,
  restorationId: string,
  tool: HostedTool,
  provider: HostedProvider,
): Promise<void> {
  return inCustomerTransaction(caller.id, async ({ db, enqueue }) => {
    await findAiResult(db, caller.id, restorationId);
    if (await isUnderWay(db, restorationId)) return;
    const asker = { userId: caller.id, isUnverified: needsVerifiedEmail(caller) };
    await refuseIfOverHostedLimit(db, asker);
    const call = { ...asker, id: randomUUID(), restorationId, tool, provider };
    await db.insert(hostedCalls).values(call);
    enqueue(hostedJob(call));
  });
}

/** Queues one paid call to the hosted model for each photo. Asking again while it is under way adds none. */
export async function requestHostedHelp(
  caller: Caller,
  id: string,
  { tool, alsoIds = [] }: HostedRequest,
): Promise<void> {
  const db = await getDb();
  const ids: string[] = [];
  for (const each of new Set([id, ...alsoIds])) {
    await findAiResult(db, caller.id, each);
    // A second window may still offer a batch that has been sent since.
    if (each === id || !(await wasSent(db, each))) ids.push(each);
  }
  const { provider } = getSettings().hosted;
  if (!provider) throw new ShopError("conflict", "This shop has no generative tools.");
  await countAttempt("studioByAccount", caller.id);

  for (const [sent, each] of ids.entries()) {
    await queueCall(caller, each, tool, provider).catch((error: unknown) => {
      if (sent > 0 && isShopError(error))
        error.message = `We sent ${sent} of the ${ids.length} photos. ${error.message}`;
      throw error;
    });
  }
}

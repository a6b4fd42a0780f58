import { getDb } from "@/db/client";
import { ShopError } from "@/lib/domain/errors";
import type { ManyOutcome, RebuildTerms } from "@/lib/domain/replies/many";
import { PROVIDER_NAMES } from "@/lib/domain/studio/hosted";
import { getSettings } from "@/lib/env";
import { actOnMany } from "../act-on-many";
import type { Caller } from "../users/logins";
import { needsVerifiedEmail } from "../users/needs-verified-email";
import { wasSent } from "./batch-rebuilds";
import { findAiResult } from "./find-finished-photo";
import { countRemainingCalls } from "./hosted-limits";
import { isUnderWay, requestHostedHelp } from "./request-hosted-help";

const SENT_BEFORE = "This photo has been sent before. Open it to see the result, or to try again.";

export async function getRebuildTerms(caller: Caller): Promise<RebuildTerms> {
  const { provider } = getSettings().hosted;
  if (!provider) return null;
  const asker = { userId: caller.id, isUnverified: needsVerifiedEmail(caller) };
  return {
    provider: PROVIDER_NAMES[provider],
    remaining: await countRemainingCalls(await getDb(), asker),
  };
}

/** Each call costs the shop money, so only a tap on the photo itself pays for a second one. */
export async function rebuildMany(caller: Caller, ids: string[]): Promise<ManyOutcome> {
  const db = await getDb();
  return actOnMany(ids, async (id) => {
    await findAiResult(db, caller.id, id);
    if (!(await wasSent(db, id))) return requestHostedHelp(caller, id, { tool: "rebuild" });
    if (!(await isUnderWay(db, id))) throw new ShopError("conflict", SENT_BEFORE);
  });
}

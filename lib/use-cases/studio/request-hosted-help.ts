import { randomUUID } from "node:crypto";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { hostedCalls, type PhotoRow } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import { type Stroke } from "@/lib/domain/studio/edits";
import type { HostedTool } from "@/lib/domain/studio/hosted";
import { getSettings } from "@/lib/env";
import { inThread } from "@/lib/imaging/threads/in-thread";
import type { JobRequest } from "@/lib/providers/jobs";
import { getStorage } from "@/lib/providers/storage";
import { cancelRemoval, removeUnlessSaved } from "../files/folder-removals";
import { type CallAddress, hostedFolder, hostedKey } from "../files/storage-keys";
import { countAttempt } from "../rate-limit";
import { inCustomerTransaction } from "../transaction";
import type { Caller } from "../users/logins";
import { needsVerifiedEmail } from "../users/needs-verified-email";
import { inPreviewTurn } from "@/lib/use-cases/results/make/preview-turns";
import { findAiResult } from "./find-finished-photo";
import { hostedCallsOf } from "@/lib/use-cases/results/records/find-hosted-calls";
import { refuseIfOverHostedLimit } from "./hosted-limits";
import { findLatestVersion, readRecipe } from "@/lib/use-cases/results/make/read-recipe";

export function hostedJob({ id }: { id: string }): JobRequest {
  return { name: "call-hosted-model", id };
}

export async function isUnderWay(
  db: Database,
  restorationId: string,
  tool: HostedTool,
): Promise<boolean> {
  const calls = await hostedCallsOf(db, restorationId);
  return calls.some((call) => call.tool === tool && call.status === "working");
}

async function storeRequest(
  photo: PhotoRow,
  tool: HostedTool,
): Promise<CallAddress & { strokes: Stroke[] }> {
  const recipe = await readRecipe(photo, await findLatestVersion(await getDb(), photo), "preview");
  const picture = await inThread("quick", "prepareRequest", { recipe, tool });
  const call = { id: randomUUID(), restorationId: photo.id, strokes: recipe.edits.strokes };
  await removeUnlessSaved(hostedFolder(call));
  await getStorage().put(hostedKey(call, "sent.jpg"), picture);
  return call;
}

/** Queues one paid call to the hosted model. Asking again while it is under way adds none. */
export async function requestHostedHelp(
  caller: Caller,
  id: string,
  tool: HostedTool,
): Promise<void> {
  const photo = await findAiResult(await getDb(), caller.id, id);
  const { provider } = getSettings().hosted;
  if (!provider) throw new ShopError("conflict", "This shop has no generative tools.");
  if (needsVerifiedEmail(caller))
    throw new ShopError(
      "forbidden",
      "Please verify your email address to use the generative tools.",
    );
  await countAttempt("studioByAccount", caller.id);

  const call = await inPreviewTurn(caller.id, () => storeRequest(photo, tool));
  await inCustomerTransaction(caller.id, async (tx) => {
    await findAiResult(tx.db, caller.id, id);
    if (await isUnderWay(tx.db, id, tool)) return;
    await refuseIfOverHostedLimit(tx.db, caller.id);
    await tx.db.insert(hostedCalls).values({ ...call, userId: caller.id, tool, provider });
    await cancelRemoval(tx.db, hostedFolder(call));
    tx.enqueue(hostedJob(call));
  });
}

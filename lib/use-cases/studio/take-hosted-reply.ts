import { getDb } from "@/db/client";
import { hostedCalls } from "@/db/schema";
import type { GuideFindings } from "@/lib/domain/results/report";
import { HOSTED_EDITS, OWN_PICTURE } from "@/lib/domain/studio/hosted";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { getStorage, readStored } from "@/lib/providers/storage";
import { removeFilesIfDeleted } from "../files/folder-removals";
import { hostedKey } from "../files/storage-keys";
import { findPhoto } from "../photos/find-photo";
import { inCustomerTransaction } from "../transaction";
import {
  failHostedCall,
  findWorkingCall,
  isWorkingCall,
  type WorkingCall,
} from "./call-hosted-model";
import { showTouchUp } from "@/lib/use-cases/results/make/apply-touch-up";
import { readChances } from "@/lib/use-cases/results/make/groundwork";
import { baseOf, findLatestVersion, readRecipe } from "@/lib/use-cases/results/make/read-recipe";
import { saveEdits } from "@/lib/use-cases/results/make/save-edits";

async function switchOn(call: WorkingCall, findings?: GuideFindings): Promise<void> {
  const { restorationId, tool } = call;
  const saved = await inCustomerTransaction(call.userId, async ({ db }) => {
    const photo = await findPhoto(db, restorationId);
    const [done] = await db
      .update(hostedCalls)
      .set({ status: "done", findings })
      .where(isWorkingCall(call.id))
      .returning();
    if (!photo || !done) return null;

    await saveEdits(db, photo, { [HOSTED_EDITS[tool]]: true });
    return photo;
  });
  if (saved) await showTouchUp(saved);
}

/** Lines a generated picture up with ours and, if it fits, makes it part of the photo's edits. */
export async function takeHostedReply(id: string): Promise<void> {
  const call = await findWorkingCall(id);
  if (!call) return;
  const db = await getDb();
  const photo = await findPhoto(db, call.restorationId);
  if (!photo) return;
  const latest = await findLatestVersion(db, photo);
  const recipe = await readRecipe(photo, latest, "preview");
  const fitted = await inThread("job", "fitReply", {
    recipe: { ...recipe, edits: { ...recipe.edits, strokes: call.strokes } },
    chance: await readChances(baseOf(latest)),
    reply: await readStored(hostedKey(call, "reply")),
    tool: call.tool,
    wasSent: call.provider !== OWN_PICTURE,
  });
  if ("failure" in fitted) return failHostedCall(id, fitted.failure);

  await getStorage().put(hostedKey(call, "fitted.png"), fitted.picture);
  if (fitted.area) await getStorage().put(hostedKey(call, "area.png"), fitted.area);
  await switchOn(call, fitted.findings);
  await removeFilesIfDeleted(call.restorationId);
}

import { and, eq, isNull } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { cartItems, hostedCalls, type PhotoRow, photos } from "@/db/schema";
import type { RebuildFindings } from "@/lib/domain/rebuild/findings";
import { framingOf } from "@/lib/domain/studio/adjustments";
import { NO_EDITS } from "@/lib/domain/studio/edits";
import type { Tasks } from "@/lib/imaging/threads/tasks";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { getStorage, readStored } from "@/lib/providers/storage";
import { showTouchUp } from "@/lib/use-cases/results/make/apply-touch-up";
import { findTouchUp } from "@/lib/use-cases/results/make/find-touch-up";
import { readChances, readFaces } from "@/lib/use-cases/results/make/groundwork";
import { baseOf, findLatestVersion } from "@/lib/use-cases/results/make/read-recipe";
import { saveEdits } from "@/lib/use-cases/results/make/save-edits";
import { type Call, hostedCallsOf, shownAmong } from "@/lib/use-cases/results/records/generated";
import { findVersion } from "@/lib/use-cases/results/records/result-versions";
import { webCopyOf } from "@/lib/use-cases/results/serve/web-copies";
import { collectBytes } from "@/lib/runtime/streams";
import { removeFilesIfDeleted } from "../files/folder-removals";
import { type CallFile, damageMapKey, hostedKey, originalKey } from "../files/storage-keys";
import { findPhoto } from "../photos/find-photo";
import { inCustomerTransaction } from "../transaction";
import { failHostedCall, findWorkingCall, isWorkingCall } from "./call-hosted-model";

/** The faces come from Restored as it is on show, with her own mending. */
async function fitToPhoto(photo: PhotoRow, call: Call): ReturnType<Tasks["takeReply"]> {
  const db = await getDb();
  const shown = (await findVersion(db, photo))!;
  const restored = await webCopyOf(photo, "option2", { isWhole: true });
  return inThread("job", "takeReply", {
    reply: await readStored(hostedKey(call, "reply")),
    original: await readStored(originalKey(photo.id, "web.jpg")),
    restored: await collectBytes((await restored.open()).stream),
    damageMap: await readStored(damageMapKey(photo)),
    chance: await readChances(baseOf(shown)),
    photo: { width: photo.width, height: photo.height },
    faces: await readFaces(baseOf(shown)),
    framing: framingOf((await findLatestVersion(db, photo)).edits ?? NO_EDITS),
    wantsColours: call.tool === "colourise",
  });
}

/** Relatives may be shown a bought photo, and one in the cart is about to be paid for as she saw it. */
async function mustBeSeenFirst(db: Database, { id, paidOrderId }: PhotoRow): Promise<boolean> {
  const isInCart = and(eq(cartItems.restorationId, id), isNull(cartItems.removedAt));
  return paidOrderId !== null || (await db.$count(cartItems, isInCart)) > 0;
}

async function showTry(
  { id, userId }: PhotoRow,
  call: Call,
  findings: RebuildFindings,
): Promise<void> {
  const saved = await inCustomerTransaction(userId, async ({ db }) => {
    const photo = await findPhoto(db, id);
    const [done] = await db
      .update(hostedCalls)
      .set({ status: "done", findings })
      .where(isWorkingCall(call.id))
      .returning();
    if (!photo || !done) return null;
    const waits = await mustBeSeenFirst(db, photo);
    const earlier = await findTouchUp(db, id);
    const shown = earlier && shownAmong(await hostedCallsOf(db, id), earlier).rebuild;
    const keepsItsTry = shown && (waits || call.tool === "colourise");
    await saveEdits(db, photo, { rebuildId: keepsItsTry ? shown.id : call.id });
    if (call.tool === "rebuild" && !waits)
      await db.update(photos).set({ chosenOption: "rebuilt" }).where(eq(photos.id, id));
    return photo;
  });
  if (saved) await showTouchUp(saved);
}

/** Puts the print's faces into a generated picture and, if it is of this photo, shows it as Rebuilt. */
export async function takeHostedReply(id: string): Promise<void> {
  const call = await findWorkingCall(id);
  const photo = call && (await findPhoto(await getDb(), call.restorationId));
  if (!call || !photo) return;
  const taken = await fitToPhoto(photo, call);
  if ("failure" in taken) return failHostedCall(id, taken.failure);

  await Promise.all(
    Object.entries(taken.files).map(([name, bytes]) =>
      getStorage().put(hostedKey(call, name as CallFile), bytes),
    ),
  );
  await showTry(photo, call, taken.findings);
  await removeFilesIfDeleted(photo.id);
}

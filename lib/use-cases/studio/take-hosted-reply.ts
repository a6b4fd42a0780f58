import { eq } from "drizzle-orm";
import { hostedCalls, restorations } from "@/db/schema";
import { HOSTED_EDITS } from "@/lib/domain/studio/hosted";
import { inThread } from "@/lib/imaging/threads/in-thread";
import { getStorage, readStored } from "@/lib/providers/storage";
import { removeFilesIfDeleted } from "../files/folder-removals";
import { hostedKey } from "../files/storage-keys";
import { inCustomerTransaction } from "../transaction";
import {
  failHostedCall,
  findWorkingCall,
  isWorkingCall,
  type WorkingCall,
} from "./call-hosted-model";
import { saveEdits } from "./save-edits";
import { showAndApply } from "./touch-up";

async function switchOn(call: WorkingCall): Promise<void> {
  const { restorationId, tool } = call;
  const saved = await inCustomerTransaction(call.userId, async ({ db }) => {
    const [photo] = await db.select().from(restorations).where(eq(restorations.id, restorationId));

    const [done] = await db
      .update(hostedCalls)
      .set({ status: "done" })
      .where(isWorkingCall(call.id))
      .returning();
    if (!photo || !done) return null;

    return { photo, touchUp: await saveEdits(db, photo, { [HOSTED_EDITS[tool]]: true }) };
  });
  if (saved) await showAndApply(saved.photo, saved.touchUp);
}

/** Lines the provider's picture up with ours and, if it fits, makes it part of the photo's edits. */
export async function takeHostedReply(id: string): Promise<void> {
  const call = await findWorkingCall(id);
  if (!call) return;
  const [picture, area, reply] = await Promise.all(
    (["sent.jpg", "area.png", "reply"] as const).map((file) => readStored(hostedKey(call, file))),
  );
  const fitted = await inThread("job", "fitReply", { picture, area, reply, tool: call.tool });
  if ("failure" in fitted) return failHostedCall(id, fitted.failure);

  await getStorage().put(hostedKey(call, "fitted.png"), fitted.picture);
  await switchOn(call);
  await removeFilesIfDeleted(call.restorationId);
}

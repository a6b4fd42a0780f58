import { randomUUID } from "node:crypto";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { hostedCalls } from "@/db/schema";
import { ShopError } from "@/lib/domain/errors";
import type { FileSource } from "@/lib/domain/schemas/photos";
import { OWN_PICTURE } from "@/lib/domain/studio/hosted";
import { getStorage } from "@/lib/providers/storage";
import { cancelRemoval, removeUnlessSaved } from "@/lib/use-cases/files/folder-removals";
import { readUploadAsCanvas } from "@/lib/use-cases/files/read-helping-picture";
import { hostedFolder, hostedKey } from "@/lib/use-cases/files/storage-keys";
import { type GuestSender, takeGuestRoom } from "@/lib/use-cases/guests/room";
import { countAttempt } from "@/lib/use-cases/rate-limit";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";
import { findAiResult } from "./find-finished-photo";
import { hostedCallsOf } from "@/lib/use-cases/results/records/generated";
import { takeReplyJob } from "./call-hosted-model";
import { isUnderWay } from "./request-hosted-help";

/** Each is kept, so that she can go back to it. */
const MOST_GUIDES = 10;

async function refuseIfNoRoom(db: Database, id: string): Promise<void> {
  if (await isUnderWay(db, id))
    throw new ShopError(
      "conflict",
      "We are still working with another picture. Please wait for it.",
    );
  const used = (await hostedCallsOf(db, id)).filter(
    ({ provider, status }) => provider === OWN_PICTURE && status === "done",
  );
  if (used.length >= MOST_GUIDES)
    throw new ShopError(
      "conflict",
      `A photo can take at most ${MOST_GUIDES} restorations made elsewhere.`,
    );
}

/** Takes a restoration that the customer got elsewhere, as if a hosted model had answered with it. */
export async function submitGuide(
  userId: string,
  id: string,
  source: FileSource,
  guest?: GuestSender,
): Promise<void> {
  await findAiResult(await getDb(), userId, id);
  await refuseIfNoRoom(await getDb(), id);
  await countAttempt("studioByAccount", userId);
  const picture = await readUploadAsCanvas(userId, source);
  // A small upload can be stored at fifty times its size.
  if (guest) await takeGuestRoom(guest, picture.length);
  const call = { id: randomUUID(), restorationId: id };
  await removeUnlessSaved(hostedFolder(call));
  await getStorage().put(hostedKey(call, "reply"), picture);

  await inCustomerTransaction(userId, async ({ db, enqueue }) => {
    await findAiResult(db, userId, id);
    await refuseIfNoRoom(db, id);
    await db
      .insert(hostedCalls)
      .values({ ...call, userId, tool: "rebuild", provider: OWN_PICTURE });
    await cancelRemoval(db, hostedFolder(call));
    enqueue(takeReplyJob(call));
  });
}

import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { awaitedBatches, type PhotoRow, type UserRow, users } from "@/db/schema";
import { countOf } from "@/lib/domain/plural";
import { isGuest } from "@/lib/domain/users/users";
import { reachStage } from "@/lib/use-cases/marketing/funnel";
import { recordAction } from "@/lib/use-cases/record-action";
import { countGuestPhotos } from "@/lib/use-cases/guests/limits";

/** Last in the transaction that saves one request's photos. */
export async function noteUpload(db: Database, user: UserRow, photos: PhotoRow[]): Promise<void> {
  const [{ mode, batchId, clientBatchId }] = photos;
  if (clientBatchId)
    await recordAction(db, user, "client.upload", clientBatchId, countOf(photos.length, "photo"));
  if (mode === "ai")
    await db.insert(awaitedBatches).values({ userId: user.id, batchId }).onConflictDoNothing();
  if (!user.hasUploaded)
    await db.update(users).set({ hasUploaded: true }).where(eq(users.id, user.id));
  if (isGuest(user)) await countGuestPhotos(db, user.id, photos.length);
  await reachStage(db, user.id, "uploaded");
}

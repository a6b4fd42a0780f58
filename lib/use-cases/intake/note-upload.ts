import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { awaitedBatches, type PhotoRow, type UserRow, users } from "@/db/schema";
import { isGuest } from "@/lib/domain/users/users";
import { reachStage } from "@/lib/use-cases/marketing/funnel";
import { countGuestPhotos } from "@/lib/use-cases/guests/limits";

/** Last in the transaction that saves one request's photos. */
export async function noteUpload(db: Database, user: UserRow, photos: PhotoRow[]): Promise<void> {
  const [{ mode, batchId }] = photos;
  if (mode === "ai")
    await db.insert(awaitedBatches).values({ userId: user.id, batchId }).onConflictDoNothing();
  if (!user.hasUploaded)
    await db.update(users).set({ hasUploaded: true }).where(eq(users.id, user.id));
  if (isGuest(user)) await countGuestPhotos(db, user.id, photos.length);
  await reachStage(db, user.id, "uploaded");
}

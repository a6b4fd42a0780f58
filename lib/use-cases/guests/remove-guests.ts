import { and, eq, lt, sql, type SQL } from "drizzle-orm";
import { getDb } from "@/db/client";
import { photos, uploads, users } from "@/db/schema";
import { GUEST_DAYS } from "@/lib/domain/users/guests";
import { ago, DAY } from "@/lib/domain/time";
import { logError } from "@/lib/runtime/log";
import { removePhoto } from "@/lib/use-cases/photos/delete-photo";

const PER_RUN = 200;

/** Each photo goes a week after its upload, and the guest with the last of them. */
export async function removeLapsedGuests(): Promise<void> {
  const db = await getDb();
  const weekAgo = ago(GUEST_DAYS * DAY);
  const isOldGuest = and(eq(users.role, "guest"), lt(users.createdAt, weekAgo));

  const lapsed = await db
    .select({ photo: photos })
    .from(users)
    .innerJoin(photos, eq(photos.userId, users.id))
    .where(and(isOldGuest, lt(photos.createdAt, weekAgo)))
    .limit(PER_RUN);
  // A photo that has moved to an account meanwhile is no longer found under its guest, and stays.
  for (const { photo } of lapsed) {
    // Nor does one go whose guest has given her address meanwhile.
    if ((await db.$count(users, and(isOldGuest, eq(users.id, photo.userId)))) === 0) continue;
    await removePhoto(photo).catch((error: unknown) =>
      logError("A guest's photo was kept", error, { id: photo.id }),
    );
  }

  const hasNoneIn = (table: typeof photos | typeof uploads): SQL =>
    sql`not exists (select from ${table} where ${eq(table.userId, users.id)})`;
  await db.delete(users).where(and(isOldGuest, hasNoneIn(photos), hasNoneIn(uploads)));
}

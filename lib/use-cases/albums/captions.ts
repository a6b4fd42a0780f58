import type { Database } from "@/db/database";
import type { PhotoRow } from "@/db/schema";
import { type Caption, captionOf } from "@/lib/domain/albums/caption";
import { parseFamilyDate } from "@/lib/domain/albums/family-date";
import { findOwnPhoto } from "@/lib/use-cases/photos/find-photo";
import { changeBothRows } from "@/lib/use-cases/photos/handed-over";
import { inCustomerTransaction } from "@/lib/use-cases/transaction";

/** Fields that are left out keep their value, so two windows do not undo each other. Needs the customer's lock. */
export async function changeCaption(
  db: Database,
  photo: PhotoRow,
  change: Partial<Caption>,
): Promise<void> {
  await changeBothRows(db, photo.id, captionColumns({ ...captionOf(photo), ...change }));
}

export function captionColumns(
  caption: Caption,
): Pick<PhotoRow, "caption" | "captionWords" | "captionYear"> {
  return {
    caption,
    // The next search works them out again.
    captionWords: null,
    captionYear: parseFamilyDate(caption.date)?.year ?? null,
  };
}

export function saveCaption(
  userId: string,
  id: string,
  change: Partial<Caption>,
): Promise<Caption> {
  return inCustomerTransaction(userId, async ({ db }) => {
    await changeCaption(db, await findOwnPhoto(db, userId, id), change);
    return captionOf(await findOwnPhoto(db, userId, id));
  });
}

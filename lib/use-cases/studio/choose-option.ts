import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { photos } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/results/options";
import { checkOption } from "@/lib/use-cases/results/serve/result-files";
import { findFinishedPhoto } from "./find-finished-photo";

export async function chooseOption(
  userId: string,
  id: string,
  option: ResultOption,
): Promise<void> {
  const db = await getDb();
  const chosenOption = checkOption(await findFinishedPhoto(db, userId, id), option);
  await db.update(photos).set({ chosenOption }).where(eq(photos.id, id));
}

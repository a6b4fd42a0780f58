import { eq } from "drizzle-orm";
import { getDb } from "@/db/client";
import { restorations } from "@/db/schema";
import type { ResultOption } from "@/lib/domain/restorations";
import { checkOption } from "@/lib/use-cases/restorations/result-files";
import { findFinishedPhoto } from "./find-finished-photo";

export async function chooseOption(
  userId: string,
  id: string,
  option: ResultOption,
): Promise<void> {
  const db = await getDb();
  const chosenOption = checkOption(await findFinishedPhoto(db, userId, id), option);
  await db.update(restorations).set({ chosenOption }).where(eq(restorations.id, id));
}

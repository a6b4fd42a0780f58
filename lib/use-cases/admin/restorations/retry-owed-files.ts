import { eq } from "drizzle-orm";
import { owedFiles, photos } from "@/db/schema";
import type { Transaction } from "@/lib/use-cases/transaction";
import { requestFullSize } from "@/lib/use-cases/results/records/owed-files";

/** False if the photo is owed no files. One that kept stopping the server gets a fresh start. */
export async function retryOwedFiles(tx: Transaction, id: string): Promise<boolean> {
  const owed = await tx.db.select().from(owedFiles).where(eq(owedFiles.restorationId, id));
  if (owed.length === 0) return false;
  await tx.db.update(photos).set({ engineStarts: 0 }).where(eq(photos.id, id));
  for (const { version } of owed) await requestFullSize(tx, { id, version });
  return true;
}

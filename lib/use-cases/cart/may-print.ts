import { and, eq, type SQL } from "drizzle-orm";
import type { Database } from "@/db/database";
import { type RestorationRow, restorations } from "@/db/schema";
import { restorationNotFound } from "@/lib/use-cases/restorations/find-restoration";

/** A condition on photos. Nothing else in the shop asks whose photo a print is of. */
export function isPrintableBy(userId: string): SQL | undefined {
  return eq(restorations.userId, userId);
}

export async function findPrintablePhoto(
  db: Database,
  userId: string,
  id: string,
): Promise<RestorationRow> {
  const [photo] = await db
    .select()
    .from(restorations)
    .where(and(eq(restorations.id, id), isPrintableBy(userId)));
  if (!photo) throw restorationNotFound();
  return photo;
}

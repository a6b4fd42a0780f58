import { sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { ShopError } from "@/lib/domain/errors";
import { stopping } from "@/lib/runtime/stopping";
import { refuseNewWorkIfDiskIsLow } from "../files/disk-room";

export async function checkHealth(): Promise<void> {
  if (stopping.aborted) throw new ShopError("service_unavailable", "The shop is stopping.");
  refuseNewWorkIfDiskIsLow();
  try {
    const db = await getDb();
    await db.execute(sql`select 1`);
  } catch (cause) {
    throw new ShopError("service_unavailable", "The database cannot be reached.", { cause });
  }
}

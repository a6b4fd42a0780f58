import { sql } from "drizzle-orm";
import { getDb } from "@/db/client";
import { ShopError } from "@/lib/domain/errors";

export async function checkHealth(): Promise<void> {
  try {
    const db = await getDb();
    await db.execute(sql`select 1`);
  } catch (cause) {
    throw new ShopError("service_unavailable", "The database cannot be reached.", { cause });
  }
}

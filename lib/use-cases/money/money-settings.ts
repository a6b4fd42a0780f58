import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { moneySettings } from "@/db/schema";

type Name = typeof moneySettings.$inferSelect.name;

/** Revision 0, with no values, until the owner first saves. */
export async function readMoneySetting<Value>(
  db: Database,
  name: Name,
): Promise<{ value: Partial<Value>; revision: number }> {
  const [row] = await db.select().from(moneySettings).where(eq(moneySettings.name, name));
  return { value: (row?.value ?? {}) as Partial<Value>, revision: row?.revision ?? 0 };
}

/** False if someone else has saved since that revision was read. */
export async function writeMoneySetting(
  db: Database,
  name: Name,
  value: object,
  readRevision: number,
): Promise<boolean> {
  const next = { value, revision: readRevision + 1 };
  const saved = await db
    .insert(moneySettings)
    .values({ name, ...next })
    .onConflictDoUpdate({
      target: moneySettings.name,
      set: next,
      setWhere: eq(moneySettings.revision, readRevision),
    })
    .returning();
  return saved.length > 0;
}

import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import { CASING, type Connection, CREATE_EXTENSIONS, MIGRATIONS } from "./database";

const MIGRATION_LOCK_ID = 1_839_001;

export async function openPostgres(url: string): Promise<Connection> {
  // Named prepared statements do not survive a pooler in transaction mode.
  const client = postgres(url, { prepare: false, idle_timeout: 30, onnotice: () => {} });
  const db = drizzle({ client, casing: CASING });
  try {
    // Servers that start together take turns: one connection holds the lock, another migrates.
    await client.begin(async (lockHolder) => {
      await lockHolder`select pg_advisory_xact_lock(${MIGRATION_LOCK_ID})`;
      await client.unsafe(CREATE_EXTENSIONS);
      await migrate(db, MIGRATIONS);
    });
  } catch (error) {
    await client.end();
    throw error;
  }
  return { db, close: () => client.end() };
}

import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import { CASING, type Connection, CREATE_EXTENSIONS, MIGRATIONS } from "./database";

const MIGRATION_LOCK_ID = 1_839_001;

/** What poolers in transaction mode need. Supabase's never answers a query sent behind another. */
const OPTIONS = { prepare: false, max_pipeline: 1, idle_timeout: 30, onnotice: () => {} };
/** In seconds. A pooler that has gone silent would otherwise hold a connection for good. */
const QUERY_TIMEOUT = 60;

/** On connections of its own, since a migration may take any time. */
async function migrateInTurn(url: string): Promise<void> {
  const client = postgres(url, OPTIONS);
  try {
    // Servers that start together take turns: one connection holds the lock, another migrates.
    await client.begin(async (lockHolder) => {
      await lockHolder`select pg_advisory_xact_lock(${MIGRATION_LOCK_ID})`;
      await client.unsafe(CREATE_EXTENSIONS);
      await migrate(drizzle({ client, casing: CASING }), MIGRATIONS);
    });
  } finally {
    await client.end();
  }
}

export async function openPostgres(url: string): Promise<Connection> {
  await migrateInTurn(url);
  const client = postgres(url, { ...OPTIONS, query_timeout: QUERY_TIMEOUT });
  return { db: drizzle({ client, casing: CASING }), close: () => client.end() };
}

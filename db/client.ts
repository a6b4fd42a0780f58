import { getSettings } from "@/lib/env";
import { asyncSingleton } from "@/lib/runtime/singleton";
import type { Connection, Database } from "./database";

function connect(): Promise<Connection> {
  return asyncSingleton("database", async () => {
    const { databaseUrl, dataDir } = getSettings();
    if (databaseUrl) return (await import("./open-postgres")).openPostgres(databaseUrl);
    return (await import("./open-pglite")).openPglite(dataDir);
  });
}

/** Opens and migrates on first use. Never call it inside a transaction: PGlite would hang. */
export async function getDb(): Promise<Database> {
  return (await connect()).db;
}

/** For scripts and tests, which end. */
export async function closeDb(): Promise<void> {
  await (await connect()).close();
}

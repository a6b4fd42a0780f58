import path from "node:path";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** Either driver, or a transaction on either. */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  db: Database;
  close(): Promise<void>;
}

export const CASING = "snake_case";

export const MIGRATIONS = { migrationsFolder: path.join(process.cwd(), "db", "migrations") };

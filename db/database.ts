import path from "node:path";
import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

/** Either driver, or a transaction on either. */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Connection {
  db: Database;
  close(): Promise<void>;
}

export const CASING = "snake_case";

/** Run before the migrations, since drizzle-kit cannot generate it. The search indexes need it. */
export const CREATE_EXTENSIONS = "create extension if not exists pg_trgm";

export const MIGRATIONS = { migrationsFolder: path.join(process.cwd(), "db", "migrations") };

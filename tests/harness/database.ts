import { createHash, randomUUID } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import path from "node:path";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import type { Connection, Database } from "@/db/database";
import { openPglite } from "@/db/open-pglite";
import { openPostgres } from "@/db/open-postgres";
import { tryLock } from "@/lib/runtime/process-lock.mjs";
import { waitFor } from "./wait";

/** Set this to run the same tests on a PostgreSQL server. Each shop gets a database of its own. */
export const SERVER_URL = process.env.TEST_DATABASE_URL;

const MIGRATIONS = "db/migrations";

async function makeTemplate(template: string) {
  const draft = `${template}-${randomUUID()}`;
  mkdirSync(draft, { recursive: true });
  await (await openPglite(draft)).close();
  renameSync(path.join(draft, "database"), template);
  rmSync(draft, { recursive: true });
}

/** Making a PGlite database takes many seconds, and copying one does not. */
export async function migratedTemplate() {
  const hash = createHash("sha256");
  for (const name of readdirSync(MIGRATIONS).filter((file) => file.endsWith(".sql"))) {
    hash.update(readFileSync(path.join(MIGRATIONS, name)));
  }
  const template = path.resolve("node_modules/.cache/heirloom", hash.digest("hex"));
  if (existsSync(template)) return template;

  // Every worker asks at the same moment, and one is enough to make it.
  const { unlock } = await waitFor("a turn to make the template", () => {
    const lock = tryLock(`${template}.lock`);
    return "unlock" in lock ? lock : null;
  });
  try {
    if (!existsSync(template)) await makeTemplate(template);
  } finally {
    unlock();
  }
  return template;
}

async function onServer(statement: string) {
  const server = postgres(SERVER_URL!, { onnotice: () => {} });
  await server.unsafe(statement);
  await server.end();
}

export async function createTestDatabase(dataDir: string) {
  if (!SERVER_URL) {
    cpSync(await migratedTemplate(), path.join(dataDir, "database"), { recursive: true });
    return { url: "", open: () => openPglite(dataDir), drop: async () => {} };
  }
  const name = `heirloom_test_${randomUUID().replaceAll("-", "")}`;
  await onServer(`create database ${name}`);
  const url = new URL(SERVER_URL);
  url.pathname = name;
  let connection: Promise<Connection> | undefined;
  return {
    url: url.href,
    open: () => openPostgres(url.href),
    /** Stays open, since each opening first looks for migrations. */
    shared: async () => (await (connection ??= openPostgres(url.href))).db,
    async drop() {
      await (await connection)?.close();
      await onServer(`drop database ${name} with (force)`);
    },
  };
}

/** Drops every table, and the record of migrations, and runs a dump in their place. */
export async function replaceContents(db: Database, dump = "") {
  const script = `drop schema public, drizzle cascade; create schema public; ${dump}`;
  // A block is one statement, which is all that either driver takes at a time.
  await db.execute(sql.raw(`do $block$ begin execute $script$${script}$script$; end $block$`));
}

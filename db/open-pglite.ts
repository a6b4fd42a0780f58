import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { CASING, type Connection, CREATE_EXTENSIONS, MIGRATIONS } from "./database";
import { lockDirectory } from "./directory-lock";

/** Built aside and then renamed, since a half-made database would never open again. */
async function createDatabase(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  const client = await PGlite.create(draft);
  await client.close();
  await rename(draft, folder);
}

export async function openPglite(dataDir: string): Promise<Connection> {
  const unlock = lockDirectory(dataDir);
  try {
    const folder = path.join(/* turbopackIgnore: true */ dataDir, "database");
    if (!existsSync(/* turbopackIgnore: true */ folder)) await createDatabase(folder);

    const client = await PGlite.create(folder, { extensions: { pg_trgm } });
    await client.exec(CREATE_EXTENSIONS);
    const db = drizzle({ client, casing: CASING });
    await migrate(db, MIGRATIONS);
    return { db, close: () => client.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

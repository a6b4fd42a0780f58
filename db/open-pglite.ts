import { existsSync } from "node:fs";
import { readdir, rename, rm, stat } from "node:fs/promises";
import path from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { pg_trgm } from "@electric-sql/pglite/contrib/pg_trgm";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { MINUTE } from "@/lib/domain/time";
import { refuseIfDiskIsLow, RESERVE } from "@/lib/runtime/disk-space";
import { flushToDisk } from "@/lib/runtime/files";
import { lastingMemory } from "@/lib/runtime/lasting-memory";
import { logError } from "@/lib/runtime/log";
import { CASING, type Connection, CREATE_EXTENSIONS, MIGRATIONS } from "./database";
import { lockDirectory } from "./directory-lock";
import { DurablePglite } from "./durable-pglite";

const CHECKPOINT_INTERVAL = 5 * MINUTE;

async function flushTree(target: string): Promise<void> {
  if ((await stat(/* turbopackIgnore: true */ target)).isFile()) return flushToDisk(target, "file");
  for (const name of await readdir(/* turbopackIgnore: true */ target))
    await flushTree(path.join(/* turbopackIgnore: true */ target, name));
  await flushToDisk(target, "folder");
}

/** Built aside and then renamed, since a half-made database would never open again. */
async function createDatabase(folder: string): Promise<void> {
  refuseIfDiskIsLow(folder, RESERVE.files);
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  const client = await PGlite.create(draft);
  await client.close();
  await flushTree(draft);
  await rename(draft, folder);
  await flushToDisk(path.dirname(folder), "folder");
}

/** PGlite has no background process to do this, and its log would grow until the shop stops. */
function checkpointRegularly(client: PGlite): NodeJS.Timeout {
  const checkpoint = (): Promise<unknown> =>
    client.query("checkpoint").catch((error: unknown) => logError("A checkpoint failed", error));
  return setInterval(checkpoint, CHECKPOINT_INTERVAL).unref();
}

export async function openPglite(dataDir: string): Promise<Connection> {
  refuseIfDiskIsLow(dataDir, RESERVE.database);
  const unlock = lockDirectory(dataDir);
  try {
    const folder = path.join(/* turbopackIgnore: true */ dataDir, "database");
    if (!existsSync(/* turbopackIgnore: true */ folder)) await createDatabase(folder);

    const client = new DurablePglite(folder, { extensions: { pg_trgm } });
    await client.exec(CREATE_EXTENSIONS);
    const db = drizzle({ client, casing: CASING });
    await migrate(db, MIGRATIONS);
    const checkpoints = checkpointRegularly(client);
    const measureHeap = (): number => client.Module.HEAPU8.length;
    lastingMemory.add(measureHeap);
    return {
      db,
      close() {
        clearInterval(checkpoints);
        lastingMemory.delete(measureHeap);
        return client.close().finally(unlock);
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}

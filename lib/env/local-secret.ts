import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hasErrorCode } from "@/lib/runtime/files";
import { randomToken } from "@/lib/runtime/secrets";

/** The secret that local mode makes up once and keeps, so that logins survive a restart. */
export function readOrCreateSecret(dataDir: string): string {
  const file = path.join(/* turbopackIgnore: true */ dataDir, "auth-secret");
  const draft = `${file}.${process.pid}`;
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  writeFileSync(draft, randomToken(), { mode: 0o600, flush: true });
  try {
    // Linking fails if the file exists, and never leaves it half written.
    linkSync(draft, file);
  } catch (error) {
    if (!hasErrorCode(error, "EEXIST")) throw error;
  } finally {
    rmSync(draft);
  }
  return readFileSync(/* turbopackIgnore: true */ file, "utf8");
}

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { hasErrorCode } from "@/lib/runtime/files";

/**
 * On Linux, when the process began. That tells a holder from a later process with the same pid.
 * A killed process that its parent has not collected yet counts as gone.
 */
function startMark(pid: number): string {
  try {
    const stat = readFileSync(/* turbopackIgnore: true */ `/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? "gone" : fields[19];
  } catch {
    return "unknown";
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return hasErrorCode(error, "EPERM");
  }
}

/**
 * PGlite does not lock its directory, and two processes in one silently lose rows.
 * Each process leaves its claim first and then looks for others, so two can never both win.
 * Returns the function that unlocks.
 */
export function lockDirectory(directory: string): () => void {
  const claims = path.join(/* turbopackIgnore: true */ directory, "lock");
  const claimOf = (name: string): string => path.join(/* turbopackIgnore: true */ claims, name);
  const ownName = `${process.pid}-${startMark(process.pid)}`;
  const unlock = (): void => rmSync(claimOf(ownName), { force: true });

  mkdirSync(claims, { recursive: true, mode: 0o700 });
  writeFileSync(claimOf(ownName), "");

  for (const name of readdirSync(/* turbopackIgnore: true */ claims)) {
    if (name === ownName) continue;
    const pid = Number.parseInt(name);
    if (isAlive(pid) && name === `${pid}-${startMark(pid)}`) {
      unlock();
      throw new Error(
        `${directory} is in use by process ${pid}. Stop it, or set another DATA_DIR.`,
      );
    }
    rmSync(claimOf(name), { force: true });
  }

  process.once("exit", unlock);
  return unlock;
}

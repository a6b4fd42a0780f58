// Plain JavaScript on Node alone, since the installer needs it before there are any packages.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

/**
 * On Linux, when the process began. That tells a holder from a later process with the same pid.
 * A killed process that its parent has not collected yet counts as gone.
 * @param {number} pid
 */
function startMark(pid) {
  try {
    const stat = readFileSync(/* turbopackIgnore: true */ `/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? "gone" : fields[19];
  } catch {
    return "unknown";
  }
}

/** @param {number} pid */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
  }
}

/**
 * A lock that ends with its process, however that ends. Each process leaves its claim in the
 * folder first and then looks for others, so two can never both win.
 * @param {string} claims
 * @returns {{ unlock(): void } | { holder: number }}
 */
export function tryLock(claims) {
  /** @param {string} name */
  const claimOf = (name) => path.join(/* turbopackIgnore: true */ claims, name);
  const ownName = `${process.pid}-${startMark(process.pid)}`;
  const unlock = () => rmSync(claimOf(ownName), { force: true });

  mkdirSync(claims, { recursive: true, mode: 0o700 });
  writeFileSync(claimOf(ownName), "");

  for (const name of readdirSync(/* turbopackIgnore: true */ claims)) {
    if (name === ownName) continue;
    const pid = Number.parseInt(name);
    if (isAlive(pid) && name === `${pid}-${startMark(pid)}`) {
      unlock();
      return { holder: pid };
    }
    rmSync(claimOf(name), { force: true });
  }

  process.once("exit", unlock);
  return { unlock };
}

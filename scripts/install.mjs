// Installs the locked packages unless they are already there. Uses nothing but Node itself.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fingerprint } from "./launch/fingerprint.mjs";
import { runNpm } from "./launch/run.mjs";

const LOCKFILE = "package-lock.json";
const STAMP = "node_modules/.heirloom-lock";
const NPM_RECORD = "node_modules/.package-lock.json";

/** @param {string} lockHash */
function isInstalled(lockHash) {
  if (!existsSync(NPM_RECORD)) return false;
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === lockHash) return true;
  // Someone has run npm themselves since the lockfile last changed.
  return statSync(NPM_RECORD).mtimeMs >= statSync(LOCKFILE).mtimeMs;
}

// An installed package has no lockfile, and already has its packages.
if (existsSync(LOCKFILE)) {
  const lockHash = fingerprint([LOCKFILE]);
  if (!isInstalled(lockHash)) {
    console.log("Installing packages. The first time takes a minute or two.");
    runNpm(["ci", "--include=dev", "--no-audit", "--no-fund"]);
  }
  writeFileSync(STAMP, lockHash);
}

// Installs the locked packages unless they are already there. Uses nothing but Node itself.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fingerprint } from "./launch/fingerprint.mjs";
import { runNpm } from "./launch/run.mjs";
import { inSetupTurn } from "./launch/setup-lock.mjs";

const LOCKFILE = "package-lock.json";
const STAMP = "node_modules/.heirloom-lock";
const NPM_RECORD = "node_modules/.package-lock.json";

/** @param {string} lockHash */
function isStamped(lockHash) {
  return existsSync(NPM_RECORD) && existsSync(STAMP) && readFileSync(STAMP, "utf8") === lockHash;
}

/** Whether someone has run npm since the lockfile last changed. */
function isInstalled() {
  return existsSync(NPM_RECORD) && statSync(NPM_RECORD).mtimeMs >= statSync(LOCKFILE).mtimeMs;
}

/** @param {string} lockHash */
function install(lockHash) {
  // Another start may have done it while this one waited.
  if (isStamped(lockHash)) return;
  if (!isInstalled()) {
    console.log("Installing packages. The first time takes a minute or two.");
    runNpm(["ci", "--include=dev", "--no-audit", "--no-fund"]);
  }
  writeFileSync(STAMP, lockHash);
}

// An installed package has no lockfile, and already has its packages.
if (existsSync(LOCKFILE)) {
  const lockHash = fingerprint([LOCKFILE]);
  if (!isStamped(lockHash)) inSetupTurn(() => install(lockHash));
}

// Installs the locked packages unless they are already there. Uses nothing but Node itself.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { runNpm } from "./launch/run.mjs";

const STAMP = "node_modules/.heirloom-lock";
const NPM_RECORD = "node_modules/.package-lock.json";

const lockHash = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");

function isInstalled() {
  if (!existsSync(NPM_RECORD)) return false;
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === lockHash) return true;
  // Someone has run npm themselves since the lockfile last changed.
  return statSync(NPM_RECORD).mtimeMs >= statSync("package-lock.json").mtimeMs;
}

if (!isInstalled()) {
  console.log("Installing packages. The first time takes a minute or two.");
  runNpm(["ci", "--include=dev", "--no-audit", "--no-fund"]);
}
writeFileSync(STAMP, lockHash);

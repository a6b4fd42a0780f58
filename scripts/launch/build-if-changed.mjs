import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fingerprint } from "./fingerprint.mjs";
import { runNode } from "./run.mjs";
import { inSetupTurn } from "./setup-lock.mjs";

const STAMP = ".next/heirloom-sources";
const SOURCES = [
  "app",
  "components",
  "db",
  "inngest",
  "lib",
  "public",
  "instrumentation.ts",
  "proxy.ts",
  "next.config.ts",
  "postcss.config.mjs",

  "package-lock.json",
];

function buildNow() {
  const sources = fingerprint(SOURCES);
  runNode(["scripts/build-worker.mjs"]);
  if (process.env.VERCEL) runNode(["--import", "tsx", "scripts/bundle-pretrained.ts"]);
  runNode(["node_modules/next/dist/bin/next", "build"]);
  writeFileSync(STAMP, sources);
}

function isBuilt() {
  return existsSync(STAMP) && readFileSync(STAMP, "utf8") === fingerprint(SOURCES);
}

export function build() {
  inSetupTurn(buildNow);
}

export function buildIfChanged() {
  // The threads' bundles are quick to make, and the stamp does not vouch for them.
  if (isBuilt()) return runNode(["scripts/build-worker.mjs"]);

  inSetupTurn(() => {
    // Another start may have done it while this one waited.
    if (isBuilt()) return;
    console.log("Building the shop. This happens once after each change to its code.");
    buildNow();
  });
}

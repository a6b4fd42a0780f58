import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fingerprint } from "./fingerprint.mjs";
import { runNode } from "./run.mjs";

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
  "scripts/launch/compile-hints.mjs",
  "package-lock.json",
];

export function build() {
  const sources = fingerprint(SOURCES);
  runNode(["scripts/build-worker.mjs"]);
  runNode(["node_modules/next/dist/bin/next", "build"]);
  writeFileSync(STAMP, sources);
}

export function buildIfChanged() {
  const isBuilt = existsSync(STAMP) && readFileSync(STAMP, "utf8") === fingerprint(SOURCES);
  // The threads' bundles are quick to make, and the stamp does not vouch for them.
  if (isBuilt) return runNode(["scripts/build-worker.mjs"]);

  console.log("Building the shop. This happens once after each change to its code.");
  build();
}

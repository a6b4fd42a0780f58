import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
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
  "package-lock.json",
];

/**
 * @param {string} source
 * @returns {string[]}
 */
function filesIn(source) {
  if (!statSync(source).isDirectory()) return source.endsWith(".test.ts") ? [] : [source];
  return readdirSync(source)
    .sort()
    .flatMap((name) => filesIn(path.join(source, name)));
}

/** By content, since a checkout or a copy changes dates without changing anything else. */
function fingerprintSources() {
  const hash = createHash("sha256");
  for (const file of SOURCES.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

export function buildIfChanged() {
  runNode(["scripts/build-worker.mjs"]);
  const fingerprint = fingerprintSources();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === fingerprint) return;

  console.log("Building the shop. This happens once after each change to its code.");
  runNode(["node_modules/next/dist/bin/next", "build"]);
  writeFileSync(STAMP, fingerprint);
}

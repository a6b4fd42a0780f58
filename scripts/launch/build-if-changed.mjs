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
  "package-lock.json",
];

export function buildIfChanged() {
  runNode(["scripts/build-worker.mjs"]);
  const sources = fingerprint(SOURCES);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources) return;

  console.log("Building the shop. This happens once after each change to its code.");
  runNode(["node_modules/next/dist/bin/next", "build"]);
  writeFileSync(STAMP, sources);
}

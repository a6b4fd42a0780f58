// `npm start` and `npm run dev`: install, check the settings, build and serve.
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";
import "./install.mjs";
import { buildIfChanged } from "./launch/build-if-changed.mjs";
import { runNode } from "./launch/run.mjs";

const isDevelopment = process.argv.includes("--dev");

// Imported only now, since it needs the packages.
const { checkPlatform, loadSettings } = await import("./launch/load-settings.mjs");
const { listen, appUrl, isLocal } = await loadSettings(isDevelopment);

await checkPlatform();

if (isDevelopment) runNode(["scripts/build-worker.mjs"]);
else buildIfChanged();

// Next runs in this very process, so that stopping it stops the shop and frees the database.
const nextProgram = createRequire(import.meta.url).resolve("next/dist/bin/next");
const nextArguments = [
  isDevelopment ? "dev" : "start",
  "--hostname",
  listen.host,
  "--port",
  String(listen.port),
];
process.argv = [process.execPath, nextProgram, ...nextArguments];
createRequire(import.meta.url)(nextProgram);

async function askHealth() {
  const host = ["0.0.0.0", "::"].includes(listen.host) ? "127.0.0.1" : listen.host;
  return fetch(`http://${host}:${listen.port}/api/health`).catch(() => null);
}

let health;
do {
  // A shop that answers but is unwell, as on a full disk, logs why each time it is asked.
  await sleep(health ? 10_000 : 250);
  health = await askHealth();
} while (!health?.ok);
console.log(`\nThe shop is open at ${appUrl}${isLocal ? " (local mode)" : ""}\n`);

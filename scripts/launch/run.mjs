import { spawnSync } from "node:child_process";
import "./no-telemetry.mjs";

/**
 * Runs a program to its end, and ends this process too if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit", ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string[]} args */
export function runNode(args) {
  run(process.execPath, args);
}

/**
 * @param {string[]} args
 * @param {{ cwd?: string }} [options]
 */
export function runNpm(args, options = {}) {
  // On Windows npm is a batch file, which only a shell can start.
  run("npm", args, { ...options, shell: process.platform === "win32" });
}

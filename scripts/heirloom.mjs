#!/usr/bin/env node
// The `heirloom` command of an installed package. A checkout has the npm scripts instead.
import path from "node:path";
import { pathToFileURL } from "node:url";
import nextEnv from "@next/env";
import { runNode } from "./launch/run.mjs";
import { manifest, prepareWorkingCopy } from "./launch/working-copy.mjs";

const USAGE = `Usage: heirloom <command>

  start       Serve the shop, with the settings in .env and the data in .data
  restore     <files or folders> --out <dir> [--format jpg|png] [--split]
  doctor      Try each configured service and say what to fix
  check-lab   Check the print sizes against the lab's catalogue
  demo-data   Fill a local shop with fake data
  --version`;

/** These run in this process, so that stopping the command stops them. */
const LAUNCHERS = new Map([
  ["start", "scripts/start.mjs"],
  ["restore", "scripts/restore/launch.mjs"],
]);
const SCRIPTS = new Map([
  ["doctor", "scripts/doctor.ts"],
  ["check-lab", "scripts/check-lab.ts"],
  ["demo-data", "scripts/demo-data/main.ts"],
]);

/** Settings, data and relative paths belong to the folder where the command was typed. */
function rememberUserFolder() {
  nextEnv.loadEnvConfig(process.cwd());
  process.env.DATA_DIR = path.resolve(process.env.DATA_DIR || ".data");
  process.env.PRETRAINED_DIR &&= path.resolve(process.env.PRETRAINED_DIR);
  process.env.INIT_CWD = process.cwd();
  // Next goes back to this environment whenever it reads its own folder's settings.
  nextEnv.updateInitialEnv(process.env);
}

const [command = "--help", ...commandArguments] = process.argv.slice(2);
const script = LAUNCHERS.get(command) ?? SCRIPTS.get(command);

if (command === "--version") {
  console.log(manifest.version);
} else if (["--help", "-h", "help"].includes(command) || commandArguments.includes("--help")) {
  console.log(USAGE);
} else if (!script) {
  console.error(`There is no command "${command}".\n\n${USAGE}`);
  process.exitCode = 2;
} else {
  rememberUserFolder();
  process.chdir(prepareWorkingCopy());
  if (SCRIPTS.has(command)) {
    runNode(["scripts/build-worker.mjs"]);
    runNode(["--import", "tsx", script, ...commandArguments]);
  } else {
    // The launcher reads what follows the command's name.
    process.argv.splice(2, 1);
    await import(pathToFileURL(path.resolve(script)).href);
  }
}

// Next, tsx and Tailwind take what lies in node_modules for someone else's finished code, so an
// installed shop runs from a copy in the user's cache that links to the installed packages.
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint } from "./fingerprint.mjs";
import { runNpm } from "./run.mjs";

const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @type {typeof import("../../package.json")} */
export const manifest = JSON.parse(readFileSync(path.join(PACKAGE_ROOT, "package.json"), "utf8"));

const SHIPPED = ["package.json", ...manifest.files.filter((name) => !name.startsWith("!"))];

/** @param {string} name */
function findInstalled(name) {
  const folders = createRequire(import.meta.url).resolve.paths(name) ?? [];
  const found = folders.map((folder) => path.join(folder, name)).find(existsSync);
  if (!found) throw new Error(`The package ${name} is missing. Install heirloom again.`);
  return realpathSync(found);
}

/**
 * Its install script downloads CUDA libraries, and no package can switch off the scripts of its
 * own dependencies. So it is only an optional peer, and is installed here without that script.
 * @param {string} folder
 */
function installModelRuntime(folder) {
  const name = `onnxruntime-node@${manifest.peerDependencies["onnxruntime-node"]}`;
  console.error(`Installing ${name} from npm. This happens once.`);
  const flags = [
    "--ignore-scripts",
    "--no-save",
    "--no-audit",
    "--no-fund",
    "--no-update-notifier",
    "--loglevel=error",
  ];
  runNpm(["install", name, "--prefix", ".", ...flags], { cwd: folder });
}

/** @param {string} folder */
function fillWorkingCopy(folder) {
  mkdirSync(folder, { recursive: true });
  installModelRuntime(folder);
  for (const name of SHIPPED) {
    cpSync(path.join(PACKAGE_ROOT, name), path.join(folder, name), { recursive: true });
  }
  for (const name of Object.keys(manifest.dependencies)) {
    const link = path.join(folder, "node_modules", name);
    if (existsSync(link)) continue;
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(findInstalled(name), link, "junction");
  }
}

/** Returns the copy's folder. Each place and version of the package has its own. */
export function prepareWorkingCopy() {
  const cache = process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache");
  const sources = fingerprint(SHIPPED.map((name) => path.join(PACKAGE_ROOT, name)));
  const folder = path.resolve(cache, "heirloom", `${manifest.version}-${sources.slice(0, 12)}`);
  if (existsSync(folder)) return folder;

  // An interrupted first run must not leave half a copy under the real name.
  const draft = `${folder}.${process.pid}.partial`;
  const removeDraft = () => rmSync(draft, { recursive: true, force: true });
  process.once("exit", removeDraft);
  fillWorkingCopy(draft);
  if (!existsSync(folder)) renameSync(draft, folder);
  return folder;
}

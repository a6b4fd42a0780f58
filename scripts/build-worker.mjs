// Bundles the engine's thread and the decoding process, so Next, the tests and the commands all run
// the same files. The restore command is bundled too, since compiling it takes longer than a photo.
import { existsSync, readFileSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fingerprint } from "./launch/fingerprint.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = path.join(root, "dist");

const BUNDLES = {
  "restore-worker": "lib/imaging/threads/tasks.ts",
  decoder: "lib/imaging/decode/process/main.ts",
  "commands/restore": "scripts/restore.ts",
};
/** All that the bundles are made from. npm keeps the last, as a record of what it has installed. */
const SOURCES = ["lib", "scripts", "tsconfig.json", "node_modules/.package-lock.json"];
const STAMP = path.join(dist, "heirloom-sources");

/**
 * A running shop may start its worker at any moment and must never read half a file.
 * @param {string} target
 * @param {Uint8Array | string} contents
 */
async function writeWhole(target, contents) {
  const unfinished = `${target}.${process.pid}.partial`;
  await mkdir(path.dirname(target), { recursive: true });
  await writeFile(unfinished, contents);
  await rename(unfinished, target);
}

async function bundle() {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: BUNDLES,
    outdir: dist,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    // Only packages that need their own folder stay outside, so a deployment needs little else.
    external: ["sharp", "onnxruntime-node", "piscina", "koffi", "@next/env"],
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
    platform: "node",
    format: "esm",
    target: "node20",
    write: false,
  });
  for (const file of outputFiles) await writeWhole(file.path, file.contents);
}

const sources = fingerprint(SOURCES.map((source) => path.join(root, source)));
const isBuilt =
  existsSync(STAMP) &&
  readFileSync(STAMP, "utf8") === sources &&
  Object.keys(BUNDLES).every((name) => existsSync(path.join(dist, `${name}.mjs`)));

if (!isBuilt) {
  await bundle();
  await writeWhole(STAMP, sources);
}

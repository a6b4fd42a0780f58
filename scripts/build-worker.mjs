// Bundles the engine's thread and the decoding process, so Next, the tests and the commands all run the same files.
import { mkdir, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} entryPoint
 * @param {string} name
 */
async function bundle(entryPoint, name) {
  const target = path.join(root, "dist", name);
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entryPoint],
    bundle: true,
    // Only native packages stay outside, so a deployment needs little beside this one file.
    external: ["sharp", "onnxruntime-node"],
    banner: {
      js: 'import { createRequire } from "node:module"; const require = createRequire(import.meta.url);',
    },
    platform: "node",
    format: "esm",
    target: "node20",
    write: false,
  });

  // A running shop may start its worker at any moment and must never read half a file.
  const unfinished = `${target}.${process.pid}.partial`;
  await mkdir(path.dirname(target), { recursive: true });
  await writeFile(unfinished, outputFiles[0].contents);
  await rename(unfinished, target);
}

await bundle("lib/imaging/threads/tasks.ts", "restore-worker.mjs");
await bundle("lib/imaging/decode/process/main.ts", "decoder.mjs");

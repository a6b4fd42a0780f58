import { execFileSync } from "node:child_process";
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { scripts } from "@/package.json";

const NEEDS_A_BUNDLE = /threads\/in-thread|process\/decoder-process/;

test("each command that can start a thread or a decoder builds them first", async () => {
  const needing = [];
  for (const [name, command] of Object.entries(scripts)) {
    const entry = /tsx (\S+)/.exec(command)?.[1];
    if (!entry) continue;
    const { metafile } = await build({
      entryPoints: [entry],
      bundle: true,
      packages: "external",
      platform: "node",
      format: "esm",
      metafile: true,
      write: false,
    });
    if (!Object.keys(metafile.inputs).some((file) => NEEDS_A_BUNDLE.test(file))) continue;
    needing.push(name);
    expect(command, name).toContain("build-worker.mjs");
  }
  expect(needing).toContain("demo-data");
});

test("bundles again only when a source has changed or a bundle has gone", async () => {
  const root = await mkdtemp(path.join(tmpdir(), "bundles-"));
  onTestFinished(() => rm(root, { recursive: true }));
  const inRoot = (file: string) => path.join(root, file);
  for (const file of ["scripts/build-worker.mjs", "scripts/launch/fingerprint.mjs"])
    await cp(file, inRoot(file));
  await symlink(path.resolve("node_modules"), inRoot("node_modules"), "junction");
  const decoder = "lib/imaging/decode/process/main.ts";
  for (const entry of [decoder, "lib/imaging/threads/tasks.ts", "scripts/restore.ts"]) {
    await mkdir(path.dirname(inRoot(entry)), { recursive: true });
    await writeFile(inRoot(entry), 'console.log("first")');
  }
  const bundle = inRoot("dist/decoder.mjs");
  function afterBuild() {
    execFileSync(process.execPath, [inRoot("scripts/build-worker.mjs")]);
    return readFile(bundle, "utf8");
  }

  expect(await afterBuild()).toContain("first");
  await writeFile(bundle, "left alone");
  expect(await afterBuild()).toBe("left alone");
  await writeFile(inRoot(decoder), 'console.log("second")');
  expect(await afterBuild()).toContain("second");
  await rm(bundle);
  expect(await afterBuild()).toContain("second");
});

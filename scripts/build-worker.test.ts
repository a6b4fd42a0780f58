import { build } from "esbuild";
import { expect, test } from "vitest";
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

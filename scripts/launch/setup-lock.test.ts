import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";

/** Empties the folder first, as `npm ci` does. */
const SLOW_NPM = `#!/bin/sh
echo "$1 $NEXT_TELEMETRY_DISABLED $ORT_DISABLE_TELEMETRY" >> calls
rm -rf node_modules; mkdir node_modules; sleep 1; touch node_modules/.package-lock.json
`;

test.skipIf(process.platform === "win32")(
  "three starts at once install once, without telemetry",
  async () => {
    const cwd = mkdtempSync(path.join(tmpdir(), "heirloom-install-"));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    writeFileSync(path.join(cwd, "package-lock.json"), "{}");
    writeFileSync(path.join(cwd, "npm"), SLOW_NPM, { mode: 0o755 });
    const env = { PATH: `${cwd}${path.delimiter}${process.env.PATH}` };

    const install = () =>
      promisify(execFile)(process.execPath, [path.resolve("scripts/install.mjs")], { cwd, env });
    await Promise.all([install(), install(), install()]);
    expect(readFileSync(path.join(cwd, "calls"), "utf8")).toBe("ci 1 1\n");
  },
);

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { lockDirectory } from "./directory-lock";

test("a directory has one process at a time, and a killed one frees it", async () => {
  const directory = mkdtempSync(path.join(tmpdir(), "heirloom-lock-"));
  const holdLock = `require("./db/directory-lock.ts").lockDirectory(process.argv[1]); console.log("held"); setInterval(() => {}, 1000);`;
  const holder = spawn(process.execPath, ["--require", "tsx/cjs", "-e", holdLock, directory]);
  onTestFinished(() => {
    holder.kill("SIGKILL");
    rmSync(directory, { recursive: true });
  });

  await once(holder.stdout, "data");
  expect(() => lockDirectory(directory)).toThrow(`in use by process ${holder.pid}`);
  holder.kill("SIGKILL");
  await once(holder, "exit");
  expect(() => lockDirectory(directory)()).not.toThrow();
});

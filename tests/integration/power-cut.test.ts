import fs from "node:fs";
import { open } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openPglite } from "@/db/open-pglite";
import { folderRemovals } from "@/db/schema";
import { DiskStorage } from "@/lib/providers/storage/disk-storage";
import { migratedTemplate } from "../harness/database";

let root: string;
beforeEach(() => void (root = fs.mkdtempSync(path.join(tmpdir(), "heirloom-power-"))));
afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(root, { recursive: true });
});

function nameOf(descriptor: number, folder: string) {
  const { ino } = fs.fstatSync(descriptor);
  const names = ["", ...fs.readdirSync(folder, { recursive: true, encoding: "utf8" })];
  return names.find((name) => fs.statSync(path.join(folder, name)).ino === ino)!;
}

test("a commit is there after a cut that keeps only what was flushed", async () => {
  const [running, onDisk] = ["running", "on-disk"].map((name) => path.join(root, name));
  for (const copy of [running, onDisk])
    fs.cpSync(await migratedTemplate(), path.join(copy, "database"), { recursive: true });
  vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    if (!fs.fstatSync(descriptor).isFile()) return;
    const name = nameOf(descriptor, running);
    fs.copyFileSync(path.join(running, name), path.join(onDisk, name));
  });

  const before = await openPglite(running);
  await before.db.insert(folderRemovals).values({ folder: "acknowledged", dueAt: new Date() });
  vi.mocked(fs.fsyncSync).mockImplementation(() => {});
  await before.close();

  const after = await openPglite(onDisk);
  const rows = await after.db.select().from(folderRemovals).finally(after.close);
  expect(rows).toMatchObject([{ folder: "acknowledged" }]);
});

test("a stored file is flushed before it gets its name, and so is each folder on the way", async () => {
  const handle = await open(root);
  await handle.close();
  const flushed: string[] = [];
  vi.spyOn(Object.getPrototypeOf(handle), "sync").mockImplementation(async function (this: {
    fd: number;
  }) {
    flushed.push(nameOf(this.fd, root));
  });

  await new DiskStorage(path.join(root, "files"), "secret").put(
    "photos/1/upload",
    Buffer.from("x"),
  );
  expect(flushed).toEqual([
    "files/photos",
    "files",
    "",
    expect.stringMatching(/^files\/photos\/1\/upload\..*\.part$/),
    "files/photos/1",
  ]);
});

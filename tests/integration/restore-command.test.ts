import { spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { asGenerated } from "../fakes/generated-picture";
import { readPicture } from "../fixtures/pictures";
import { writePdf } from "../fixtures/writers/pdf";
import { backOfPrint } from "../harness/backs";
import { damagedPhoto } from "../harness/photos";
import { RESTORE_COMMAND } from "../harness/restore-command";

let home: string;

/** As npm runs it: from the project's root, with the user's folder in INIT_CWD. */
function restore(...args: string[]) {
  return spawnSync(process.execPath, [...RESTORE_COMMAND, ...args], {
    env: { ...process.env, INIT_CWD: home },
    encoding: "utf8",
  });
}

const resultsOf = (name: string, format: string) => [
  `${name}.mask.png`,
  ...[1, 2, 3].map((option) => `${name}.option${option}.${format}`),
];

beforeAll(async () => {
  home = await mkdtemp(path.join(tmpdir(), "restore-command-"));
  await mkdir(path.join(home, "album", "1950"), { recursive: true });
  const photo = (width: number) => sharp("public/example/before.jpg").resize(width);
  await photo(64).toFile(path.join(home, "album", "1950", "gran.jpg"));
  await photo(96).toFile(path.join(home, "album", "gran.png"));
  await writeFile(path.join(home, "album", "broken.jpg"), "not a photo");
  await writeFile(path.join(home, "album", ".DS_Store"), "");
});
afterAll(() => rm(home, { recursive: true }));

it("writes the three options and the map as JPEG, then exits", async () => {
  const { status, stdout } = restore("album/gran.png", "--out", "one");
  expect(status).toBe(0);
  expect(stdout).toContain("[1/1] album/gran.png");
  expect((await readdir(path.join(home, "one"))).sort()).toEqual(resultsOf("gran", "jpg"));
});

it("adds a labelled Rebuilt picture from a guide, and says why another is refused", async () => {
  await mkdir(path.join(home, "replies"));
  await writeFile(
    path.join(home, "replies", "gran.png"),
    await asGenerated(await readPicture("astronaut")),
  );
  await sharp("tests/fixtures/pictures/cat.jpg").toFile(path.join(home, "replies", "aunt.jpg"));
  for (const name of ["gran.jpg", "aunt.jpg"])
    await sharp("public/example/before.jpg").resize(200).toFile(path.join(home, name));

  const { stdout } = restore("gran.jpg", "aunt.jpg", "--guide", "replies", "--out", "guided");
  expect(stdout).toContain("That picture is of another photo");
  const written = await readdir(path.join(home, "guided"));
  expect(written.filter((name) => name.includes("rebuilt"))).toEqual(["gran.rebuilt.jpg"]);
  const { xmp, height } = await sharp(path.join(home, "guided", "gran.rebuilt.jpg")).metadata();
  expect([height, String(xmp)]).toEqual([2400, expect.stringContaining("TrainedAlgorithmicMedia")]);
});

it("names bad files, restores the others and keeps namesakes apart", async () => {
  const { status, stderr } = restore("album", "lost.jpg", "--out", "all", "--format", "png");
  expect(status).toBe(1);
  expect(stderr).toMatch(/broken\.jpg: This is not a kind of photo/);
  expect(stderr).toMatch(/lost\.jpg: No such file/);
  expect(stderr).not.toContain(".DS_Store");

  const written = (await readdir(path.join(home, "all"))).sort();
  expect(written).toEqual([...resultsOf("gran (2)", "png"), ...resultsOf("gran", "png")]);
  const second = await sharp(path.join(home, "all", "gran (2).option1.png")).metadata();
  expect(second.width).toBe(96);
});

it("says why it goes on without the pretrained model", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("PRETRAINED_MODELS", "true");
  vi.stubEnv("PRETRAINED_DIR", path.join(home, "album", "broken.jpg"));
  const { status, stderr } = restore("album/gran.png", "--out", "without");
  expect(status).toBe(0);
  expect(stderr).toMatch(/^Going on without facebook\/dinov2-small.*broken\.jpg.*\n$/);
  expect((await readdir(path.join(home, "without"))).sort()).toEqual(resultsOf("gran", "jpg"));
});

it("restores no back, and says so, but a photo that is only named like one", async () => {
  const folder = path.join(home, "box");
  await mkdir(folder);
  const size = { width: 96, height: 64 };
  const [front, back] = [await damagedPhoto(size.width, size.height), await backOfPrint(size)];
  const pages = [front, back].map((jpeg) => ({ jpeg, ...size }));
  const files = { "1.jpg": front, "1_b.jpg": back, "2.jpg": front, "2_b.jpg": front };
  for (const [name, bytes] of Object.entries({ ...files, "3.pdf": writePdf(pages, 300) }))
    await writeFile(path.join(folder, name), bytes);

  const { status, stdout } = restore("box", "--out", "fronts", "--split");
  expect(status).toBe(0);
  expect(stdout).toContain("box/1_b.jpg is the back of 1.jpg, so it is not restored.");
  expect(stdout).toContain("3.pdf: page 2 is the back of page 1, so it is not restored.");
  expect((await readdir(path.join(home, "fronts"))).sort()).toEqual(
    ["1", "2", "2_b", "3"].flatMap((name) => resultsOf(name, "jpg")),
  );
});

it("says what a system without onnxruntime lacks", () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("NODE_OPTIONS", "--require ./tests/harness/without-model-runtime.cjs");
  const { status, stderr } = restore("album/gran.png", "--out", "unsupported");
  expect(status).toBe(1);
  expect(stderr).toMatch(/gran\.png: The engine needs onnxruntime-node/);
});

it("explains its usage when an argument is wrong", () => {
  const { status, stderr } = restore("album", "--out", "none", "--format", "gif");
  expect(status).toBe(2);
  expect(stderr).toContain("Usage: npm run restore");
});

import { once } from "node:events";
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { eq } from "drizzle-orm";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { folderRemovals, restorations } from "@/db/schema";
import { slowPhoto } from "@/tests/harness/photos";
import type { Client } from "../harness/client";
import { SERVER_URL } from "../harness/database";
import { smallPhoto } from "../harness/photos";
import { Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

const MEGABYTE = 1024 * 1024;
const home = mkdtempSync(path.join(tmpdir(), "heirloom-home-"));
const preload = (name: string) => `--require ./tests/harness/${name}.cjs`;
let shop: Shop;
let customer: Client;

beforeAll(async () => {
  shop = await Shop.start({
    NODE_OPTIONS: preload("small-disk"),
    // The shop has to switch telemetry off by itself.
    ORT_DISABLE_TELEMETRY: undefined,
    HOME: home,
    XDG_CACHE_HOME: undefined,
  });
  customer = await shop.register();
});
afterAll(async () => {
  await shop?.stop();
  rmSync(home, { recursive: true });
});

const statusOf = (owner: Client, id: string) => owner.data("GET", `/photos/status/${id}`);
const underWay = (owner: Client, id: string) =>
  waitFor("the engine to be at work", async () => (await statusOf(owner, id)).progress > 5);

async function attention(kind: string) {
  const { needsAttention } = await (await shop.admin()).succeed("GET", "/admin/dashboard");
  return needsAttention.find((group: { kind: string }) => group.kind === kind);
}

test("a TIFF is accepted after the login page's pictures were asked for", async () => {
  const page = await (await fetch(`${shop.url}/login`)).text();
  const pictures = [...page.matchAll(/<img[^>]* src="([^"]+webp)"/g)].map(([, source]) => source);
  expect(pictures).toHaveLength(2);
  for (const source of pictures) expect((await fetch(shop.url + source)).status).toBe(200);
  const optimised = await fetch(`${shop.url}/_next/image?url=%2Fexample%2Fbefore.jpg&w=384&q=75`);
  expect(optimised.status).toBe(404);

  await customer.restore({
    bytes: await sharp(await smallPhoto())
      .tiff()
      .toBuffer(),
  });
});

test("the engine has left no device id in the home folder", () => {
  expect(readdirSync(home, { recursive: true })).toEqual([]);
});

test("a system without onnxruntime is told so at start", async () => {
  await expect(Shop.start({ NODE_OPTIONS: preload("without-model-runtime") })).rejects.toThrow(
    /cannot start. The engine needs onnxruntime-node.*No build for this system/,
  );
});

test("customers take turns, and only the photo in the engine is processing", async () => {
  const [busy, other] = [await shop.register(), await shop.register()];
  const first = await busy.upload(await slowPhoto());
  const rest = await Promise.all([busy.upload(), busy.upload()]);
  const single = await other.upload();
  const statuses = async () =>
    (await busy.data("GET", "/photos/history")).map(({ status }) => status).sort();
  expect(await statuses()).toEqual(["processing", "uploaded", "uploaded"]);

  for (const id of [first, ...rest]) await busy.jobEnd(id);
  const finishedAt = (id: string) => statSync(shop.storedFiles(`${id}/v1/damage-map`)[0]).mtimeMs;
  for (const id of rest) expect(finishedAt(single)).toBeLessThan(finishedAt(id));
});

test("SIGTERM ends a shop that is restoring and being watched, and the next start goes on", async () => {
  const id = await customer.upload(await slowPhoto());
  const events = await customer.fetch("GET", `/photos/events?ids=${id}`);
  await underWay(customer, id);

  shop.process.kill("SIGTERM");
  const [[code, signal], news] = await Promise.all([once(shop.process, "exit"), events.text()]);
  expect(code === 143 || signal === "SIGTERM").toBe(true);
  expect(news).not.toContain('"error":"');
  expect(shop.log).not.toMatch(/terminate called|Napi/);

  const [row] = await shop.restart(async (db) =>
    db.select().from(restorations).where(eq(restorations.id, id)),
  );
  expect(row).toMatchObject({ status: "uploaded", engineStarts: 0 });
  expect((await customer.jobEnd(id)).status).toBe("completed");
});

test("a photo that keeps killing the server is given up on, and no other with it", async () => {
  const other = await shop.register();
  const killer = await customer.upload(await slowPhoto());
  const bystander = await other.upload();
  const retry = (caller: Client) => caller.call("POST", `/photos/retry/${killer}`);
  const isKiller = eq(restorations.id, killer);

  await underWay(customer, killer);
  await shop.restart(async (db) => {
    expect(await db.$count(restorations, eq(restorations.engineStarts, 1))).toBe(1);
    // As after three kills and one Try Again.
    await db.update(restorations).set({ engineStarts: 4 }).where(isKiller);
  });
  expect((await other.jobEnd(bystander)).status).toBe("completed");
  expect((await customer.jobEnd(killer)).error).toMatch(/server stopped several times/);

  expect((await retry(customer)).status).toBe(200);
  await underWay(customer, killer);
  await shop.restart();
  expect((await customer.jobEnd(killer)).status).toBe("error");
  expect(await retry(customer)).toMatchObject({
    status: 409,
    message: expect.stringMatching(/smaller scan/),
  });

  writeFileSync(shop.storedFiles(`${killer}/original-upload`)[0], await smallPhoto());
  expect((await retry(await shop.admin())).status).toBe(200);
  expect((await customer.jobEnd(killer)).status).toBe("completed");
});

test("a folder that cannot be removed holds up no other, and is listed", async () => {
  const id = await customer.upload({ mode: "human" });
  const loop = path.join(shop.dataDir, "files", "loop");
  symlinkSync(loop, loop);
  onTestFinished(() => rmSync(loop));
  await shop.sweep((db) =>
    db.insert(folderRemovals).values({ folder: "loop/stuck", dueAt: new Date(0) }),
  );

  await customer.data("DELETE", `/photos/restore/${id}`);
  expect(shop.storedFiles(id)).toEqual([]);
  expect((await attention("undeletedFiles")).items).toMatchObject([
    { title: "loop/stuck", detail: expect.stringContaining("ELOOP") },
  ]);
});

test("a filling disk stops new photos first and the database last, until there is room", async () => {
  const gauge = path.join(shop.dataDir, "free-megabytes");
  onTestFinished(() => rmSync(gauge, { force: true }));
  const refusal = { status: 503, message: expect.stringMatching(/disk space/) };
  const id = await customer.upload({ mode: "human" });
  const { url } = await customer.data("POST", "/uploads", { fileName: "a.jpg" });

  writeFileSync(gauge, "200");
  expect(await customer.call("GET", "/health")).toMatchObject(refusal);
  expect(await customer.tryUpload()).toMatchObject(refusal);
  expect(await customer.call("POST", "/uploads", {})).toMatchObject(refusal);
  expect((await attention("lowDisk")).items[0].title).toBe("200 MB left");

  writeFileSync(gauge, "100");
  expect((await fetch(shop.url + url, { method: "PUT", body: "A photo" })).status).toBe(503);
  expect(await customer.tryUpload()).toMatchObject(refusal);
  await customer.data("DELETE", `/photos/restore/${id}`);

  writeFileSync(gauge, "15");
  if (!SERVER_URL) expect(await customer.call("GET", "/photos/history")).toMatchObject(refusal);

  rmSync(gauge);
  expect((await customer.call("GET", "/health")).status).toBe(200);
  await customer.upload({ mode: "human" });
});

describe("a multipart upload", () => {
  const START = '--x\r\nContent-Disposition: form-data; name="file"; filename="a.tif"\r\n\r\n';
  const incoming = () => path.join(shop.dataDir, "heirloom-incoming");
  const parkedBytes = () =>
    readdirSync(incoming()).reduce(
      (sum, name) => sum + statSync(path.join(incoming(), name)).size,
      0,
    );
  const headers = (type = "multipart/form-data; boundary=x") => ({
    Authorization: `Bearer ${customer.login!.accessToken}`,
    "Content-Type": type,
  });

  test.runIf(process.platform === "linux")(
    "waits on disk while it stalls, and leaves nothing",
    async () => {
      const memory = () =>
        1024 *
        Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${shop.process.pid}/status`, "utf8"))![1]);
      const before = memory();
      const part = Buffer.alloc(45 * MEGABYTE);
      const senders = Array.from({ length: 8 }, () => {
        const sender = request(`${shop.url}/api/photos`, { method: "POST", headers: headers() });
        sender.on("error", () => {}).write(START);
        sender.write(part);
        return sender;
      });
      await waitFor("the files to be parked", () => parkedBytes() > 8 * 44 * MEGABYTE);
      expect(memory() - before).toBeLessThan(180 * MEGABYTE);

      for (const sender of senders) sender.destroy();
      await waitFor("the files to go", () => readdirSync(incoming()).length === 0);
    },
  );

  test.each([
    ["is cut short", `${START}half a file`, undefined],
    ["is empty", "", undefined],
    ["has no boundary", START, "multipart/form-data"],
    [
      "has an endless field",
      `--x\r\nContent-Disposition: form-data; name="mode"\r\n\r\n${"a".repeat(70_000)}\r\n--x--`,
      undefined,
    ],
  ])("that %s is refused", async (_, body, type) => {
    const response = await fetch(`${shop.url}/api/photos`, {
      method: "POST",
      headers: headers(type),
      body,
    });
    expect(await response.json()).toMatchObject({ code: "invalid_request" });
    expect(readdirSync(incoming())).toEqual([]);
  });
});

test("the shop keeps serving after whatever read its log has gone", async () => {
  shop.process.stdout!.destroy();
  shop.process.stderr!.destroy();

  // In local mode each mail is logged, so every new account writes a line.
  for (let count = 0; count < 6; count++) await shop.register();
  expect((await fetch(`${shop.url}/api/health`)).ok).toBe(true);
});

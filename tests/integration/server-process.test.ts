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
import { unzipSync } from "fflate";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { folderRemovals, mails, owedFiles, photos } from "@/db/schema";
import type { Checklist } from "@/lib/domain/replies/shop";
import { ago, HOUR } from "@/lib/domain/time";
import { slowPhoto } from "@/tests/harness/photos";
import { FakeHub } from "../fakes/hub";
import type { Client } from "../harness/client";
import { SERVER_URL } from "../harness/database";
import { ADDRESS, smallPhoto } from "../harness/photos";
import { ADMIN_EMAIL, Shop } from "../harness/shop";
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
  expect(pictures).toHaveLength(3);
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

  const [row] = await shop.restart(async (db) => db.select().from(photos).where(eq(photos.id, id)));
  expect(row).toMatchObject({ status: "uploaded", engineStarts: 0 });
  expect((await customer.jobEnd(id)).status).toBe("completed");
});

test("a photo that keeps killing the server is given up on, and no other with it", async () => {
  const other = await shop.register();
  const killer = await customer.upload(await slowPhoto());
  const bystander = await other.upload();
  const retry = (caller: Client) => caller.call("POST", `/photos/retry/${killer}`);
  const isKiller = eq(photos.id, killer);

  await underWay(customer, killer);
  await shop.restart(async (db) => {
    expect(await db.$count(photos, eq(photos.engineStarts, 1))).toBe(1);
    // As after three kills and one Try Again.
    await db.update(photos).set({ engineStarts: 4 }).where(isKiller);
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

describe("a photo's full-size files", () => {
  const CHECK_OUT = "/payments/create-checkout-session";
  const notCharged = {
    status: 503,
    code: "undeliverable",
    message: expect.stringContaining("not been charged"),
  };
  const subjectsTo = async (to: string, words: RegExp) =>
    (
      await shop.withDb((db) =>
        db.select().from(mails).where(eq(mails.to, to)).orderBy(mails.createdAt),
      )
    )
      .map(({ subject }) => subject)
      .filter((subject) => words.test(subject));

  /** The photo's sold files now come out black, unlike its previews. Returns how to mend that. */
  async function spoil(id: string) {
    const [file] = shop.storedFiles(`${id}/original-upload`);
    const [repairs] = shop.storedFiles(`${id}/v1/mended.png`);
    const kept = [file, repairs].map((name) => [name, readFileSync(name)] as const);
    for (const [name, bytes] of kept)
      writeFileSync(name, await sharp(bytes).linear(0, 0).toBuffer());
    return () => kept.forEach(([name, bytes]) => writeFileSync(name, bytes));
  }

  test("are not sold while the disk has no room for them", async () => {
    const gauge = path.join(shop.dataDir, "free-megabytes");
    onTestFinished(() => rmSync(gauge, { force: true }));
    const owner = await shop.register();
    const id = await owner.restore();
    const { sessionId } = await owner.checkOut(id);

    writeFileSync(gauge, "110");
    expect((await owner.call("POST", "/payments/test-pay", { sessionId })).status).toBe(409);
    expect(await owner.isPaid(id)).toBe(false);
    expect(await owner.call("POST", CHECK_OUT)).toMatchObject(notCharged);
    rmSync(gauge);
    await owner.buy();
    await owner.bytes(`/photos/preview/${id}?download=true`);
  });

  test("that cannot be made are explained, listed and retried, and break no ZIP", async () => {
    const owner = await shop.register();
    const [sound, id] = [await owner.restore(), await owner.restore({ name: "Rose.jpg" })];
    const mend = await spoil(id);
    const order = await owner.buy(sound, id);
    const zip = `/orders/${order.id}/zip`;
    const refusal = (words: string) => ({ status: 503, message: expect.stringContaining(words) });

    const partial = await owner.fetch("GET", zip);
    expect(partial.headers.get("X-Missing-Files")).toBe("1");
    expect(Object.keys(unzipSync(new Uint8Array(await partial.arrayBuffer())))).toEqual([
      "photo_restored.jpg",
      "MISSING FILES.txt",
    ]);
    // The first of these sends the failed job again, and a repeated one only waits for it.
    expect(await owner.call("GET", `${zip}?wait=0`)).toMatchObject({ code: "not_ready" });
    await owner.bytes(`${zip}?again=true`);
    await owner.bytes(`${zip}?again=true&wait=0`);
    expect(await owner.call("GET", `/photos/batch/${id}/zip`)).toMatchObject(
      refusal('"Rose.jpg" in full size'),
    );
    expect(await owner.call("GET", `/photos/preview/${id}?download=true`)).toMatchObject(
      refusal("we keep trying"),
    );
    expect((await attention("undeliveredFiles")).items).toMatchObject([
      { id, title: "Rose.jpg", detail: expect.stringContaining("came out black") },
    ]);
    expect(await subjectsTo(ADMIN_EMAIL, /cannot be made/)).toHaveLength(1);
    const exported = unzipSync(await owner.bytes("/account/export"));
    expect(Object.keys(exported)).toContain("restored/photo_restored.jpg");
    expect(Buffer.from(exported["MISSING FILES.txt"]).toString()).toContain("Rose_restored.jpg");

    const print = { restorationId: id, productSku: "GLOBAL-PHO-4X6", copies: 1, ...ADDRESS };
    await owner.data("POST", "/cart/print", print);
    expect(await owner.call("POST", CHECK_OUT)).toMatchObject(notCharged);

    await shop.sweep();
    expect(await subjectsTo(owner.email, /download/)).toEqual([]);
    await shop.sweep((db) => db.update(owedFiles).set({ failingSince: ago(HOUR) }));
    await shop.sweep();
    expect(await subjectsTo(owner.email, /download/)).toEqual(["Your download is delayed"]);

    mend();
    await shop.sweep();
    await waitFor("the files", async () => !(await attention("undeliveredFiles")));
    expect(await subjectsTo(owner.email, /download/)).toEqual([
      "Your download is delayed",
      "Your download is ready",
    ]);
    expect(Object.keys(unzipSync(await owner.bytes(zip)))).toHaveLength(2);
  });

  async function failingPurchase() {
    const owner = await shop.register();
    const id = await owner.restore();
    const mend = await spoil(id);
    const order = await owner.buy(id);
    await waitFor("the failure", () => attention("undeliveredFiles"));
    return { owner, id, order, mend };
  }
  const owedCount = (id: string) =>
    shop.withDb((db) => db.$count(owedFiles, eq(owedFiles.restorationId, id)));

  test("are no longer owed after a refund, and are sold again only once they can be made", async () => {
    const { owner, id, order, mend } = await failingPurchase();
    await (await shop.admin()).data("POST", `/admin/orders/${order.id}/refund`, {});
    await waitFor("the debt to go", async () => (await owedCount(id)) === 0);

    await owner.data("POST", "/cart/add", { restorationId: id });
    expect(await owner.call("POST", CHECK_OUT, {})).toMatchObject(notCharged);
    mend();
    await waitFor("a checkout", async () => (await owner.call("POST", CHECK_OUT, {})).success);
  });

  test("or once a touch-up has replaced them, which ends the delay that she was told of", async () => {
    const { owner, id, mend } = await failingPurchase();
    await shop.withDb((db) => db.update(owedFiles).set({ isCustomerTold: true }));
    mend();
    await owner.data("PATCH", `/studio/${id}/touch-up`, { colourStrength: 50 });
    await owner.bytes(`/photos/preview/${id}?download=true`);
    expect(await owedCount(id)).toBe(0);
    expect(await subjectsTo(owner.email, /download/)).toEqual(["Your download is ready"]);
  });

  test("that have stopped the server three times wait until she asks", async () => {
    const { owner, id, mend } = await failingPurchase();
    async function awaitEarlierJobs() {
      const other = await owner.restore();
      await owner.buy(other);
      await owner.bytes(`/photos/preview/${other}?download=true`);
    }
    // The checkout and the payment have each sent one.
    await awaitEarlierJobs();
    mend();
    await shop.sweep(async (db) => {
      await db.update(photos).set({ engineStarts: 3 }).where(eq(photos.id, id));
      await db.update(owedFiles).set({ failingSince: null, lastError: null });
    });
    expect((await attention("undeliveredFiles")).items).toMatchObject([
      { id, detail: expect.stringContaining("keeps stopping") },
    ]);
    await awaitEarlierJobs();
    expect(await owedCount(id)).toBe(1);
    await owner.bytes(`/photos/preview/${id}?download=true`);
  });

  test("that keep stopping the server are made once an admin retries them", async () => {
    const owner = await shop.register();
    const id = await owner.restore();
    const mend = await spoil(id);
    await owner.buy(id);
    await waitFor("the failure", () => attention("undeliveredFiles"));
    const admin = await shop.admin();
    await admin.succeed("PATCH", `/admin/restorations/${id}/status`, { status: "error" });
    await shop.withDb((db) => db.update(photos).set({ engineStarts: 5 }).where(eq(photos.id, id)));
    mend();
    const download = `/photos/preview/${id}?download=true`;
    expect((await owner.call("GET", download)).status).toBe(503);

    await admin.succeed("POST", `/admin/restorations/${id}/retry`);
    await waitFor("the files", async () => !(await attention("undeliveredFiles")));
    await owner.bytes(download);
    expect(shop.storedFiles(`${id}/v2`), "what she bought is not restored anew").toEqual([]);
    expect((await owner.data("GET", `/photos/status/${id}`)).status).toBe("error");
  });
});

test("the dashboard counts the launch checklist's open steps, but not the optional key", async () => {
  const { steps }: Checklist = await (await shop.admin()).succeed("GET", "/admin/shop/checklist");
  const open = steps.filter(({ isDone }) => !isDone);
  expect(open.filter(({ isOptional }) => isOptional)).toMatchObject([
    { title: "One-tap rebuilding" },
  ]);
  expect(await attention("launchChecklist")).toMatchObject({
    total: open.length - 1,
    items: [{ detail: expect.stringContaining("Real payments") }],
  });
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

test("a local shop that cannot get DINOv2 says so, and sells no weaker result", async () => {
  const emptyHub = await new FakeHub().start();
  onTestFinished(() => emptyHub.stop());
  Object.assign(shop.variables, { PRETRAINED_MODELS: "true", HF_ENDPOINT: emptyHub.url });
  await shop.restart();
  const id = await customer.upload();
  const error = await waitFor("the failure", async () => (await statusOf(customer, id)).error);
  expect(error).toContain("PRETRAINED_MODELS=false");
});

test("the shop keeps serving after whatever read its log has gone", async () => {
  shop.process.stdout!.destroy();
  shop.process.stderr!.destroy();

  // In local mode each mail is logged, so every new account writes a line.
  for (let count = 0; count < 6; count++) await shop.register();
  expect((await fetch(`${shop.url}/api/health`)).ok).toBe(true);
});

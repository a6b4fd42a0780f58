import { execFile } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { printOrders, photos } from "@/db/schema";
import { boxCorners } from "@/lib/domain/prepare/geometry";
import { ago, HOUR } from "@/lib/domain/time";
import { FakeBlob } from "../fakes/blob";
import { FakeGemini } from "../fakes/hosted-models";
import { FakeHub } from "../fakes/hub";
import { FakeInngest, MONTHLY_EXECUTIONS } from "../fakes/inngest";
import { FakeProdigi } from "../fakes/prodigi";
import { linkIn, LocalSmtp } from "../fakes/smtp";
import { FakeStripe } from "../fakes/stripe";
import type { Client } from "../harness/client";
import { startGuest } from "../harness/guests";
import { ADDRESS, damagedPhoto, sizeOf, smallPhoto } from "../harness/photos";
import { freePort, isolatedEnvironment, Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

const [blob, gemini, inngest, lab, stripe, smtp] = [
  new FakeBlob(),
  new FakeGemini(),
  new FakeInngest(),
  new FakeProdigi(),
  new FakeStripe(),
  new LocalSmtp(),
];
const fakes = [blob, gemini, inngest, lab, stripe, smtp];
let shop: Shop;
let customer: Client;

beforeAll(async () => {
  await Promise.all(fakes.map((fake) => fake.start()));
  const PORT = String(await freePort());
  const live = {
    PORT,
    APP_URL: "https://shop.example",
    AUTH_SECRET: "s".repeat(32),
    SUPPORT_EMAIL: "help@example.com",
  };
  shop = await Shop.start(
    Object.assign(live, ...fakes.map((fake) => fake.variables), blob.oidcVariables),
  );
  await inngest.sync(shop.url);
  customer = await shop.register();
});
afterAll(() => Promise.all([shop?.stop(), ...fakes.map((fake) => fake.stop())]));

const statusOf = async (id: string) => customer.data("GET", `/photos/status/${id}`);

async function uploadThroughBlob() {
  const uploadId = await customer.sendToStorage(await smallPhoto());
  return (await customer.data("POST", "/photos", { uploadId })).id as string;
}

async function runEvents(name: string) {
  for (const event of inngest.events.filter((other) => other.name === `heirloom/${name}`))
    await inngest.run(event);
}

async function verifyAddress({ email }: Client) {
  await runEvents("send-mail");
  const link = linkIn(await smtp.waitForMail(email, /confirm/));
  expect(link.origin).toBe("https://shop.example");
  await shop
    .visitor()
    .succeed("POST", "/auth/verify-email", { token: link.searchParams.get("token") });
}

describe("a live shop", () => {
  test("has no test checkout, test lab, outbox or banner", async () => {
    expect((await customer.call("POST", "/payments/test-pay", { sessionId: "any" })).status).toBe(
      404,
    );
    expect((await (await shop.admin()).call("GET", "/admin/test-lab")).status).toBe(404);
    expect((await fetch(`${shop.url}/outbox`)).status).toBe(404);
    const login = await fetch(`${shop.url}/login`);
    expect(await login.text()).not.toContain("Local mode");
    expect(login.headers.get("strict-transport-security")).toBeTruthy();
    expect(login.headers.get("content-security-policy")).toMatch(
      new RegExp(`connect-src[^;]*api.stripe.com[^;]*${blob.url}`),
    );
  });

  test("refuses to start without its settings, and names each", async () => {
    const start = Shop.start({ APP_URL: "https://shop.example" });
    await expect(start).rejects.toThrow(
      /AUTH_SECRET is missing[^]*STRIPE_WEBHOOK_SECRET[^]*PRODIGI_API_KEY[^]*SMTP_URL/,
    );
  });

  test("the doctor passes working services, and says what to fix in a broken one", async () => {
    // The public address is left out, since it is not this machine's.
    const env = isolatedEnvironment({ ...shop.variables, APP_URL: "", PRODIGI_API_KEY: "wrong" });
    const doctor = promisify(execFile)(
      process.execPath,
      ["node_modules/tsx/dist/cli.mjs", "scripts/doctor.ts"],
      { env },
    );
    const { code, stdout } = await doctor.catch((failure) => failure);
    expect(code).toBe(1);
    for (const service of ["Files", "Engine", "Stripe", "Mail", "Inngest"])
      expect(stdout).toContain(`${service}: ok`);
    expect(stdout).toContain("Pretrained model: not set up");
    expect(stdout).toMatch(/Prodigi: FAILED.*401.*\n.*PRODIGI_API_KEY/);
  });

  test("holds an artist's job back until the address is verified", async () => {
    const id = await customer.upload({ mode: "human" });
    const dueAt = async () => (await customer.data("GET", `/photos/restoration/${id}`)).dueAt;
    expect(await dueAt()).toBeNull();

    await verifyAddress(customer);
    expect(Date.parse(await dueAt()) - Date.now()).toBeGreaterThan(47 * HOUR);
    await runEvents("send-mail");
    expect(
      smtp.mailsTo("help@example.com", /New work/),
      "a shop without artists is told",
    ).toHaveLength(1);
  });

  test("queues a job whose upload was under way when the address was verified", async () => {
    const hasty = await shop.register();
    const uploadId = await hasty.sendToStorage(await smallPhoto());
    const headers = { Authorization: `Bearer ${hasty.login!.accessToken}` };
    const upload = request(`${shop.url}/api/photos`, { method: "POST", headers });
    upload.write(" ");
    await verifyAddress(hasty);
    const [reply] = await once(upload.end(JSON.stringify({ uploadId, mode: "human" })), "response");
    const { id } = JSON.parse(await text(reply)).data;

    expect((await hasty.data("GET", `/photos/restoration/${id}`)).dueAt).not.toBeNull();
  });
});

describe("on Vercel Blob and Inngest", () => {
  test("an upload address works for its one file only", async () => {
    const { url } = await customer.data("POST", "/uploads", { fileName: "a.jpg" });
    const elsewhere = new URL(url);
    elsewhere.searchParams.set("pathname", "photos/other/original-upload");
    expect(new URL(url).origin).toBe(blob.url);
    expect((await fetch(elsewhere, { method: "PUT", body: "x" })).status).toBe(403);
  });

  test("a guest's address takes no more than she announced", async () => {
    const guest = await startGuest(shop);
    const { url, uploadId } = await guest.data("POST", "/uploads", { size: 4 });
    expect((await fetch(url, { method: "PUT", body: "12345" })).status).toBe(413);
    expect((await fetch(url, { method: "PUT", body: "1234" })).status).toBe(200);
    await guest.succeed("POST", "/uploads/withdraw", { uploadId });
  });

  test("a photo is restored through signed requests, bought, printed and streamed back", async () => {
    const id = await uploadThroughBlob();
    expect(inngest.eventsFor(id)).toMatchObject([
      { name: "heirloom/restore-photo", data: { id, queueKey: customer.id } },
    ]);
    expect((await statusOf(id)).status).toBe("uploaded");
    expect(await inngest.run(inngest.eventsFor(id)[0])).toBe("completed");
    await inngest.run(inngest.eventsFor(id)[0]);
    expect(await customer.data("GET", `/photos/restoration/${id}`)).toMatchObject({
      status: "completed",
      version: 1,
    });

    const { sessionId } = await customer.checkOut(id);
    expect(inngest.eventsFor(`${id}/1`), "the checkout starts the full sizes").toHaveLength(1);
    await stripe.payAndNotify(shop.url, sessionId);
    const download = customer.bytes(`/photos/preview/${id}?option=option3`);
    await waitFor("the download's job", () => inngest.eventsFor(`${id}/1`).length === 3);
    expect(inngest.eventsFor(`${id}/1`).map(({ data }) => data)).toMatchObject([
      { queueKey: customer.id, isAwaited: false },
      { queueKey: customer.id, isAwaited: false },
      { queueKey: customer.id, isAwaited: true },
    ]);
    await runEvents("make-full-size");
    expect(await sizeOf(await download)).toMatchObject({ width: 640, height: 480 });
    await customer.data("POST", "/cart/print", {
      restorationId: id,
      productSku: "GLOBAL-PHO-4X6",
      copies: 1,
      ...ADDRESS,
    });
    await stripe.payAndNotify(shop.url, (await customer.checkOut()).sessionId);
    const event = inngest.events.find(({ name }) => name === "heirloom/fulfil-print-order")!;
    expect(event.data.queueKey).toBe(customer.id);
    const outcomes = await Promise.all([inngest.run(event), inngest.run(event)]);
    expect(outcomes, "an event that arrives during a run").toEqual(["completed", "completed"]);
    expect(lab.orders).toHaveLength(1);
    expect([shop.storedFiles(), blob.keys("uploads/")]).toEqual([[], []]);
  });

  test("a hand-off waits for a verified address, and the studio's jobs run", async () => {
    const owner = await shop.register();
    const id = await owner.upload();
    await inngest.run(inngest.eventsFor(id)[0]);
    const colourise = () => owner.call("POST", `/studio/${id}/hosted`, { tool: "colourise" });
    const handOff = () => owner.data("POST", `/studio/${id}/artist`);
    expect([(await colourise()).status, (await handOff()).dueAt]).toEqual([202, null]);

    await verifyAddress(owner);
    expect((await handOff()).dueAt).not.toBeNull();
    for (let run = 0; run < 2; run++) await runEvents("call-hosted-model");
    await runEvents("take-hosted-reply");

    expect(gemini.billed).toHaveLength(1);
    const call = inngest.events.find(({ name }) => name === "heirloom/call-hosted-model")!;
    expect(call.data.queueKey).toBe(owner.id);
    expect(await owner.data("GET", `/studio/${id}`)).toMatchObject({
      version: 2,
      touchUp: { status: "applied", sizes: { colour: {}, rebuilt: {} } },
    });
  });

  test("a guest's rebuild waits among the guests, but not while the provider works", async () => {
    const guest = await startGuest(shop);
    const id = await guest.upload();
    await inngest.run(inngest.eventsFor(id)[0]);
    await guest.data("POST", `/studio/${id}/hosted`, { tool: "rebuild" });
    const call = inngest.events.at(-1)!;
    await inngest.run(call);

    expect(call.data.queueKey).not.toBe("guests");
    expect(inngest.events.at(-1)).toMatchObject({
      name: "heirloom/take-hosted-reply",
      data: { id: call.data.id, queueKey: "guests" },
    });
  });

  test("a guest's close-up waits among the guests, and stores no full size", async () => {
    const guest = await startGuest(shop);
    const id = await guest.upload({ bytes: await damagedPhoto(1500, 100) });
    await inngest.run(inngest.eventsFor(id)[0]);
    const { closeUps } = await guest.data("POST", `/studio/${id}/close-ups`, { x: 750, y: 50 });
    const read = (option: string) =>
      guest.bytes(`/studio/${id}/close-ups/${closeUps[0].id}?option=${option}`);

    const first = read("option2");
    const job = await waitFor("its job", () => inngest.eventsFor(`${id}/1`)[0]);
    expect(job).toMatchObject({ name: "heirloom/cut-close-ups", data: { queueKey: "guests" } });
    await inngest.run(job);
    expect(await sizeOf(await first)).toMatchObject({ width: closeUps[0].side });
    await read("option3");
    expect(inngest.eventsFor(`${id}/1`)).toHaveLength(1);
    expect(blob.keys(id).filter((key) => /full|unadjusted/.test(key))).toEqual([]);
  });

  test("two customers' photos in one instance are restored one after the other", async () => {
    const owners = [await shop.register(), await shop.register()];
    const ids = [await owners[0].upload(), await owners[1].upload()];
    const touchedBefore = blob.touched.length;
    const runs = Promise.all(ids.map((id) => inngest.run(inngest.eventsFor(id)[0])));
    expect(await runs).toEqual(["completed", "completed"]);

    const touched = blob.touched.slice(touchedBefore).map((key) => key.split("/")[1]);
    expect(touched.filter((id, index) => id !== touched[index - 1]).sort()).toEqual(ids.sort());
  });

  test("a wrongly signed request runs nothing", async () => {
    const id = await uploadThroughBlob();
    const [event] = inngest.eventsFor(id);
    const response = await inngest.call(
      "heirloom-restore-photo",
      { event, events: [event], steps: {}, ctx: { run_id: "run", attempt: 0 } },
      "cd34".repeat(16),
    );
    expect(response.status).toBe(401);
    expect((await statusOf(id)).status).toBe("uploaded");
  });

  test("deleting a waiting photo cancels its job and removes its blobs", async () => {
    const id = await uploadThroughBlob();
    await customer.data("DELETE", `/photos/restore/${id}`);
    expect(inngest.eventsFor(id).map(({ name }) => name)).toEqual([
      "heirloom/restore-photo",
      "heirloom/cancel",
    ]);
    expect(await inngest.run(inngest.eventsFor(id)[0])).toBe("completed");
    expect(blob.keys(id)).toEqual([]);
  });

  test("deleting one photo of a page removes the page from the other, and nothing else", async () => {
    const cuts = JSON.stringify([boxCorners(0, 0, 0.5, 1), boxCorners(0.5, 0, 1, 1)]);
    const [gone, kept] = (await customer.tryUpload({ cuts, mode: "human" })).data.ids;
    await customer.data("DELETE", `/photos/restore/${gone}`);
    expect(
      blob
        .keys(kept)
        .map((key) => path.basename(key))
        .sort(),
    ).toEqual(["original-prepared.png", "original-thumb.jpg", "original-web.jpg"]);
  });

  test("after the last retry the failure handler says why, and Try Again recovers", async () => {
    const id = await uploadThroughBlob();
    blob.isDown = true;
    const outcome = await inngest.run(inngest.eventsFor(id)[0]);
    blob.isDown = false;
    expect(outcome).toBe("failed");
    expect(await statusOf(id)).toMatchObject({
      status: "error",
      error: expect.stringMatching(/on our side/),
    });

    await customer.data("POST", `/photos/retry/${id}`);
    await inngest.run(inngest.eventsFor(id)[1]);
    expect((await statusOf(id)).status).toBe("completed");
  });

  test("an event lost while Inngest was down is recovered by the scheduled sweep", async () => {
    inngest.isDown = true;
    const id = await uploadThroughBlob();
    inngest.isDown = false;
    expect(inngest.eventsFor(id)).toEqual([]);

    await shop.withDb(async (db) => {
      await db.update(photos).set({ updatedAt: ago(HOUR) });
      await db.update(printOrders).set({ updatedAt: ago(HOUR) });
    });
    const [executionsBefore, eventsBefore] = [inngest.executions, inngest.events.length];
    expect(await inngest.runCron()).toBe(true);

    const cron = inngest.functions.flatMap(({ triggers }) =>
      triggers.flatMap(({ cron }) => cron ?? []),
    );
    expect(cron).toEqual(["*/5 * * * *"]);
    const monthly = (inngest.executions - executionsBefore) * 12 * 24 * 31;
    expect(monthly).toBeLessThan(MONTHLY_EXECUTIONS / 5);
    const sent = inngest.events.slice(eventsBefore).map(({ name }) => name);
    expect(sent, "a look at the lab costs no job").not.toContain("heirloom/fulfil-print-order");
    await inngest.run(inngest.eventsFor(id)[0]);
    expect((await statusOf(id)).status).toBe("completed");
  });

  test("errors are logged with the request's id, and without secrets or addresses", async () => {
    const id = await uploadThroughBlob();
    blob.isDown = true;
    const response = await customer.fetch("GET", `/photos/original/${id}`);
    blob.isDown = false;
    expect(await response.json()).toEqual({
      success: false,
      code: "server_error",
      message: "Server error occurred",
    });
    await expect
      .poll(() => shop.log)
      .toContain(`"requestId":"${response.headers.get("x-request-id")}"`);
    // The failed steps of the tests above are logged too, each as one JSON line.
    expect(shop.log).toContain('"message":"Inngest step error"');
    expect(shop.log).not.toMatch(/^\s+at /m);
    for (const secret of [
      customer.email,
      blob.oidcVariables.VERCEL_OIDC_TOKEN,
      stripe.variables.STRIPE_SECRET_KEY,
      inngest.variables.INNGEST_EVENT_KEY,
    ]) {
      expect(shop.log).not.toContain(secret);
    }
  });
});

test("a live shop's photos wait for a pretrained model that it cannot get, and its owner is told", async () => {
  const emptyHub = await new FakeHub().start();
  onTestFinished(() => emptyHub.stop());
  const PRETRAINED_DIR = path.join(shop.dataDir, "pretrained");
  Object.assign(shop.variables, {
    PRETRAINED_MODELS: "true",
    HF_ENDPOINT: emptyHub.url,
    PRETRAINED_DIR,
  });
  await shop.restart();
  const id = await uploadThroughBlob();
  const missingModel = async () => {
    const { needsAttention } = await (await shop.admin()).succeed("GET", "/admin/dashboard");
    return needsAttention.find(({ kind }: { kind: string }) => kind === "missingModel");
  };

  expect(await inngest.run(inngest.eventsFor(id)[0])).toBe("completed");
  expect(await statusOf(id)).toMatchObject({ status: "uploaded", error: null });
  expect((await missingModel()).items[0].detail).toContain("The hub answered 404");
  expect(shop.log).toContain("A pretrained model could not be downloaded");

  shop.variables.PRETRAINED_MODELS = "false";
  await shop.restart((db) => db.update(photos).set({ updatedAt: ago(HOUR) }));
  await inngest.runCron();
  await inngest.run(inngest.eventsFor(id)[1]);
  expect([(await statusOf(id)).status, await missingModel()]).toEqual(["completed", undefined]);
});

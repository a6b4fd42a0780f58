/* eslint-disable @typescript-eslint/no-explicit-any -- replies are whatever JSON the server sent */
import { unzipSync } from "fflate";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { artistEarnings } from "@/db/schema";
import { monthOf } from "@/lib/domain/admin/months";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import { FakeProdigi } from "../../fakes/prodigi";
import { LocalSmtp } from "../../fakes/smtp";
import { FakeStripe } from "../../fakes/stripe";
import type { Client } from "../../harness/client";
import { ADDRESS, damagedPhoto, sizeOf, smallPhoto } from "../../harness/photos";
import { PASSWORD, Shop } from "../../harness/shop";
import { waitFor } from "../../harness/wait";

const [stripe, lab, smtp] = [new FakeStripe(), new FakeProdigi(), new LocalSmtp()];
let shop: Shop;
let admin: Client;
let customer: Client;

beforeAll(async () => {
  await Promise.all([stripe.start(), lab.start(), smtp.start()]);
  shop = await Shop.start({
    ...stripe.variables,
    ...lab.variables,
    ...smtp.variables,
    GOOGLE_ADS_CONVERSION: "AW-123/Sale",
  });
  [admin, customer] = await Promise.all([shop.admin(), shop.register()]);
});
afterAll(async () => {
  await shop.stop();
  await Promise.all([stripe.stop(), lab.stop(), smtp.stop()]);
});

async function hire(role = "artist") {
  const person = await shop.register();
  await admin.data("PATCH", `/admin/users/${person.id}/role`, { role });
  return person;
}

async function fileOf(bytes?: Uint8Array) {
  const form = new FormData();
  form.set("file", new File([(bytes ?? (await smallPhoto())) as BlobPart], "result.jpg"));
  return form;
}

async function finishedPhoto(owner = customer) {
  const id = await owner.upload({ mode: "human" });
  await admin.data("POST", `/admin/restorations/${id}/upload-human-result`, await fileOf());
  return id;
}

async function pay(ids: string[], owner = customer) {
  const { sessionId, order } = await owner.checkOut(...ids);
  return { ...order, paymentId: await stripe.payAndNotify(shop.url, sessionId) };
}

function orderWhen(id: string, isThere: (order: any) => unknown) {
  return waitFor(`order ${isThere}`, async () => {
    const order = await admin.data("GET", `/admin/orders/${id}`);
    return isThere(order) && order;
  });
}

const statusesOf = (replies: { status: number }[]) => replies.map(({ status }) => status).sort();
const amountsRefunded = (order: any) =>
  stripe.refundsOf(order.paymentId).map(({ amount }) => amount);

describe("artists", () => {
  let artists: Client[];
  beforeAll(async () => void (artists = await Promise.all([hire(), hire()])));

  test("of two who claim at once one wins, and only the winner gets the files", async () => {
    const id = await customer.upload({
      mode: "human",
      name: "Smith family.jpg",
      restorationNote: "Keep the hat",
    });
    const job = `/artist/jobs/${id}`;
    for (const { email } of artists) await smtp.waitForMail(email, /New work/);
    const queue = await artists[0].data("GET", "/artist/jobs");
    expect(queue.waiting).toMatchObject([{ id, note: "Keep the hat" }]);
    expect(JSON.stringify(queue)).not.toMatch(new RegExp(`Smith|@|price|${customer.id}`));
    expect((await artists[0].call("GET", `${job}/files/original`)).status).toBe(409);

    const claims = await Promise.all(artists.map((artist) => artist.call("POST", `${job}/claim`)));
    expect(statusesOf(claims)).toEqual([200, 409]);
    const [winner, loser] = claims[0].success ? artists : artists.toReversed();
    expect(await winner.bytes(`${job}/files/original`)).toEqual(await smallPhoto());
    expect((await loser.call("GET", `${job}/files/original`)).status).toBe(409);
    expect((await loser.call("POST", `${job}/result`, await fileOf())).status).toBe(409);

    await admin.data("PATCH", `/admin/users/${winner.id}/role`, { role: "user" });
    await admin.data("PATCH", `/admin/users/${winner.id}/role`, { role: "artist" });
    await loser.data("POST", `${job}/claim`);
    expect((await loser.call("POST", `${job}/decline`, { reason: " " })).status).toBe(400);
    await loser.data("POST", `${job}/decline`, { reason: "The face is missing" });
    expect((await smtp.waitForMail(customer.email, /cannot restore/)).text).toContain(
      "The face is missing",
    );
    expect(await customer.data("GET", `/photos/status/${id}`)).toMatchObject({ status: "error" });

    await admin.data("POST", `/admin/restorations/${id}/retry`);
    const later = await customer.upload({ mode: "human" });
    expect((await winner.data("GET", "/artist/jobs")).waiting).toMatchObject([
      { id },
      { id: later },
    ]);
  });

  test("one who deletes their account leaves their jobs to the queue", async () => {
    const [leaver, id] = await Promise.all([hire(), customer.upload({ mode: "human" })]);
    await leaver.data("POST", `/artist/jobs/${id}/claim`);
    await leaver.data("DELETE", "/account", { confirmation: PASSWORD });

    expect(await customer.data("GET", `/photos/status/${id}`)).toMatchObject({
      status: "uploaded",
    });
  });

  test("changes close the checkout, stop after two rounds, and keep every version", async () => {
    const [artist] = artists;
    const id = await customer.upload({ mode: "human" });
    const job = `/artist/jobs/${id}`;
    const askForChanges = () =>
      customer.call("POST", `/photos/proofs/${id}/changes`, { message: "Lighter" });
    await artist.data("POST", `${job}/claim`);
    expect((await askForChanges()).status).toBe(409);
    const webp = await sharp(await smallPhoto())
      .webp()
      .toBuffer();
    expect((await artist.call("POST", `${job}/result`, await fileOf(webp))).message).toBe(
      "Please select a valid image file (JPEG, PNG, TIFF, or BMP)",
    );
    const tooLarge = await fileOf(new Uint8Array(50 * 1024 * 1024 + 1));
    expect((await artist.call("POST", `${job}/result`, tooLarge)).message).toBe(
      "File size must be less than 50MB",
    );
    await artist.data("POST", `${job}/result`, await fileOf());

    await smtp.waitForMail(customer.email, /proof is ready/);
    const { sessionId } = await customer.checkOut(id);
    expect(statusesOf(await Promise.all([askForChanges(), askForChanges()]))).toEqual([200, 409]);
    expect(stripe.sessions.get(sessionId)!.status).toBe("expired");
    await smtp.waitForMail(artist.email, /Changes wanted/);
    await artist.data("POST", `${job}/result`, await fileOf());

    expect((await askForChanges()).status).toBe(200);
    await artist.data("POST", `${job}/decline`, { reason: "It would wash out" });
    expect((await askForChanges()).message).toMatch(/No rounds of changes are left/);
    expect(await customer.data("GET", `/photos/proofs/${id}`)).toMatchObject({
      roundsLeft: 0,
      proofs: [{ changeRequest: "Lighter" }, { declineReason: "It would wash out" }],
    });

    const firstProofName = async () =>
      (await customer.fetch("GET", `/photos/proofs/${id}/1`)).headers.get("content-disposition");
    expect(await firstProofName()).toContain("_watermarked");
    await pay([id]);
    expect(await firstProofName()).not.toContain("_watermarked");
    expect(
      Object.keys(unzipSync(await customer.bytes(`/photos/batch/${id}/zip?versions=all`))),
    ).toEqual(["photo_human_restored_proof_1.jpg", "photo_human_restored.jpg"]);
    const ownFile = await customer.fetch("GET", `/photos/preview/${id}?format=original`);
    expect(ownFile.headers.get("content-disposition")).toContain("photo_human_restored.jpg");
    expect(JSON.stringify(await customer.data("GET", "/photos/history"))).not.toContain(
      "result.jpg",
    );
  });

  test("a wrong proof is withdrawn before any payment can unlock it", async () => {
    const [[artist, other], owner] = [artists, await shop.register()];
    const id = await owner.upload({ mode: "human" });
    const job = `/artist/jobs/${id}`;
    const deliver = async (width: number) =>
      artist.data("POST", `${job}/result`, await fileOf(await damagedPhoto(width, 90)));
    const withdraw = (who: Client, version: number) =>
      who.call("DELETE", `${job}/proofs/${version}`);
    const askForChanges = () =>
      owner.data("POST", `/photos/proofs/${id}/changes`, { message: "Who is this?" });
    const photo = () => owner.data("GET", `/photos/restoration/${id}`);
    await artist.data("POST", `${job}/claim`);
    await deliver(101);
    const { sessionId } = await owner.checkOut(id);

    expect((await withdraw(other, 1)).status).toBe(404);
    expect((await withdraw(artist, 1)).status).toBe(200);
    expect(stripe.sessions.get(sessionId)!.status).toBe("expired");
    expect(await photo()).toMatchObject({ status: "processing", version: 0 });
    expect((await owner.data("GET", "/cart")).items).toEqual([]);
    expect(shop.storedFiles(`${id}/v1/`)).toEqual([]);
    await smtp.waitForMail(owner.email, /withdrawn a proof/);

    await deliver(102);
    await askForChanges();
    await deliver(103);
    await withdraw(admin, 3);
    await smtp.waitForMail(artist.email, /needs a new proof/);
    expect(await photo()).toMatchObject({ version: 2, resultSizes: { human: { width: 102 } } });

    await deliver(104);
    await pay([id], owner);
    expect((await withdraw(artist, 2)).message).toContain("ask an admin");
    expect((await withdraw(admin, 4)).message).toContain("Refund it");
    expect((await withdraw(admin, 2)).status).toBe(200);
    for (const version of [1, 2, 3])
      expect((await owner.call("GET", `/photos/proofs/${id}/${version}`)).status).toBe(404);
    const files = Object.values(
      unzipSync(await owner.bytes(`/photos/batch/${id}/zip?versions=all`)),
    );
    expect(await Promise.all(files.map(sizeOf))).toMatchObject([{ width: 104 }]);

    await admin.data("PATCH", `/admin/restorations/${id}/status`, { status: "processing" });
    await artist.data("POST", `${job}/decline`, { reason: "It is as good as it gets" });
    expect((await smtp.waitForMail(owner.email, /cannot make/)).text).toContain("still yours");
  });

  test("nobody restores their own photo", async () => {
    const [artist] = artists;
    const id = await artist.upload({ mode: "human" });
    const waitingFor = async (who: Client) => JSON.stringify(await who.data("GET", "/artist/jobs"));
    expect(await waitingFor(artist)).not.toContain(id);
    expect(await waitingFor(artists[1])).toContain(id);
    expect((await artist.call("POST", `/artist/jobs/${id}/claim`)).message).toContain("your own");
  });

  test.each<[string, (path: string) => Promise<unknown>, RegExp | null]>([
    ["deleted it", (path) => admin.data("DELETE", path), /deleted one of your photos/],
    [
      "ended it",
      (path) => admin.data("PATCH", `${path}/status`, { status: "error" }),
      /could not restore/,
    ],
    [
      "back in the queue",
      (path) => admin.data("PATCH", `${path}/status`, { status: "uploaded" }),
      null,
    ],
    [
      "delivered a result",
      async (path) => admin.data("POST", `${path}/upload-human-result`, await fileOf()),
      /proof is ready/,
    ],
  ])(
    "those who wait on a job are mailed when an admin steps in: %s",
    async (news, act, customersNews) => {
      const [[artist], owner] = [artists, await shop.register()];
      const id = await owner.upload({ mode: "human" });
      await artist.data("POST", `/artist/jobs/${id}/claim`);
      await act(`/admin/restorations/${id}`);

      const subject = new RegExp(`${jobNumber(id)} is no longer yours`);
      expect((await smtp.waitForMail(artist.email, subject)).text).toContain(news);
      if (customersNews) await smtp.waitForMail(owner.email, customersNews);
      await owner.data("DELETE", "/account", { confirmation: PASSWORD });
    },
  );

  async function claimedJob(artist: Client) {
    const owner = await shop.register();
    const id = await owner.upload({ mode: "human" });
    await artist.data("POST", `/artist/jobs/${id}/claim`);
    const mailed = (news: string) =>
      smtp.waitForMail(artist.email, new RegExp(`${jobNumber(id)} ${news}`));
    return { owner, id, mailed };
  }

  async function listsWith(artist: Client, id: string) {
    const queue = await artist.data("GET", "/artist/jobs");
    return ["mine", "waiting"].filter((list) => queue[list].some((job: any) => job.id === id));
  }

  test("a job that an admin reopens is announced to its artist, or is free if she has left", async () => {
    const artist = await hire();
    const { id, mailed } = await claimedJob(artist);
    const setStatus = (status: string) =>
      admin.data("PATCH", `/admin/restorations/${id}/status`, { status });
    await setStatus("error");
    await mailed("is no longer yours");
    await setStatus("processing");
    await mailed("is yours again");
    expect(await listsWith(artist, id)).toEqual(["mine"]);

    await setStatus("error");
    await admin.data("PATCH", `/admin/users/${artist.id}/role`, { role: "user" });
    await setStatus("processing");
    expect(await listsWith(artists[0], id)).toEqual(["waiting"]);
  });

  test("a deactivated customer's jobs leave the queue until she is active again", async () => {
    const [artist] = artists;
    const { owner, id, mailed } = await claimedJob(artist);
    const unclaimed = await owner.upload({ mode: "human" });
    const setActive = (isActive: boolean) =>
      admin.data("PATCH", `/admin/users/${owner.id}/status`, { isActive });
    const lists = async () => [await listsWith(artist, id), await listsWith(artist, unclaimed)];
    await setActive(false);
    await mailed("is no longer yours");
    await admin.data("PATCH", `/admin/restorations/${unclaimed}/status`, { status: "error" });
    await admin.data("POST", `/admin/restorations/${unclaimed}/retry`);
    expect(await lists()).toEqual([[], []]);
    expect((await artist.call("POST", `/artist/jobs/${unclaimed}/claim`)).status).toBe(404);

    await setActive(true);
    expect(await lists()).toEqual([["waiting"], ["waiting"]]);
  });

  test("an artist is told to stop when her customer deletes the account", async () => {
    const { owner, mailed } = await claimedJob(artists[0]);
    await owner.data("DELETE", "/account", { confirmation: PASSWORD });
    expect((await mailed("is no longer yours")).text).toContain("account has been closed");
  });

  test("a withdrawn proof earns nothing, though a colleague's proof of the job stands", async () => {
    const [first, second] = [await hire(), await hire()];
    const { owner, id } = await claimedJob(first);
    const job = `/artist/jobs/${id}`;
    await first.data("POST", `${job}/result`, await fileOf());
    await owner.data("POST", `/photos/proofs/${id}/changes`, { message: "Lighter" });
    await first.data("POST", `${job}/release`);
    await second.data("POST", `${job}/claim`);
    await second.data("POST", `${job}/result`, await fileOf());

    expect((await second.call("DELETE", `${job}/proofs/1`)).message).toContain("Another artist");
    await second.data("DELETE", `${job}/proofs/2`);
    const jobsOf = async (artist: Client) =>
      (await artist.succeed("GET", "/artist/statement")).jobs;
    expect([await jobsOf(first), await jobsOf(second)]).toMatchObject([
      [{ id, outcome: "unbought" }],
      [],
    ]);

    await admin.data("PUT", `/admin/artists/${first.id}/rate`, { rate: 9 });
    const payment = { month: monthOf(new Date()), expectedAmount: 9 };
    await admin.data("POST", `/admin/artists/${first.id}/paid`, payment);
    await admin.data("DELETE", `${job}/proofs/1`);
    expect(await jobsOf(first)).toMatchObject([{ outcome: "withdrawn", pay: 9 }]);
  });

  test("debts of other months are shown, and only unpaid jobs at the wrong rate are corrected", async () => {
    const artist = await hire();
    const earned = (month: string, cents: number, paidAt?: Date) => ({
      restorationId: crypto.randomUUID(),
      artistId: artist.id,
      createdAt: new Date(`${month}-15`),
      cents,
      paidAt,
    });
    await shop.withDb((db) =>
      db
        .insert(artistEarnings)
        .values([
          earned("2025-01", 1000),
          earned("2025-01", 12000),
          earned("2025-02", 12000),
          earned("2025-03", 12000, new Date()),
        ]),
    );
    await admin.data("PATCH", `/admin/users/${artist.id}/role`, { role: "user" });
    const payIn = async (month: string) =>
      (await admin.succeed("GET", `/admin/artists?month=${month}`)).artists.find(
        (row: any) => row.artist.id === artist.id,
      );
    expect(await payIn("2025-04")).toMatchObject({
      owedInOtherMonths: [
        { month: "2025-01", owed: 130 },
        { month: "2025-02", owed: 120 },
      ],
      unpaidRates: [
        { rate: 10, jobCount: 1 },
        { rate: 120, jobCount: 2 },
      ],
    });

    await admin.data("PUT", `/admin/artists/${artist.id}/rate`, {
      rate: 12,
      correctedRates: [120],
    });
    expect(await payIn("2025-03")).toMatchObject({
      earned: 120,
      owed: 0,
      owedInOtherMonths: [{ owed: 22 }, { owed: 12 }],
    });
    expect(
      (await admin.succeed("GET", "/admin/audit?action=user.correct-pay")).entries,
    ).toMatchObject([{ detail: "2 jobs from $120.00 to $12.00" }]);
  });
});

describe("orders", () => {
  test("a line is refunded once, at its discounted price, and then the rest", async () => {
    const ids = [await finishedPhoto(), await finishedPhoto()];
    const order = await pay(ids);
    const refund = (choice: object) =>
      admin.call("POST", `/admin/orders/${order.id}/refund`, choice);
    expect(
      (await admin.succeed("GET", `/admin/orders?search=${order.number}`)).orders,
    ).toMatchObject([{ id: order.id, total: 62.98 }]);
    expect((await refund({ lineIds: [order.id] })).status).toBe(400);
    expect((await refund({ lineIds: [] })).status).toBe(400);

    const firstLine = { lineIds: [order.lines[0].id] };
    expect(statusesOf(await Promise.all([refund(firstLine), refund(firstLine)]))).toEqual([
      200, 409,
    ]);
    await orderWhen(order.id, ({ status }) => status === "partially_refunded");
    expect(await Promise.all(ids.map((id) => customer.isPaid(id)))).toEqual([false, true]);

    expect((await refund({})).data).toEqual({ amount: 31.49 });
    await orderWhen(order.id, ({ status }) => status === "refunded");
    expect((await refund({})).status).toBe(409);
    expect(amountsRefunded(order)).toEqual([3149, 3149]);
  });

  test("refused prints are retried at a new address, reprinted, then cancelled", async () => {
    const restorationId = await finishedPhoto();
    await pay([restorationId]);
    await customer.data("POST", "/cart/print", {
      restorationId,
      productSku: "GLOBAL-PHO-4X6",
      copies: 1,
      ...ADDRESS,
    });
    lab.unavailableSkus.add("GLOBAL-PHO-4X6");
    const order = await pay([]);
    const parcelWhen = async (status: string) =>
      (await orderWhen(order.id, ({ prints }) => prints[0].status === status)).prints[0];
    const parcel = await parcelWhen("refused");
    const act = (action: string, body = {}) =>
      admin.call("POST", `/admin/prints/${parcel.id}/${action}`, body);
    const attention = async () => (await admin.succeed("GET", "/admin/dashboard")).needsAttention;
    expect(await attention()).toMatchObject([
      { kind: "labProblems", items: [{ id: order.id }] },
      { kind: "launchChecklist" },
    ]);
    expect((await act("reprint")).status).toBe(409);

    lab.unavailableSkus.clear();
    await act("retry", { recipient: { ...ADDRESS, townOrCity: "Tours" } });
    await parcelWhen("submitted");
    expect(await attention()).toMatchObject([{ kind: "launchChecklist" }]);
    expect(JSON.stringify(lab.orders[0].recipient)).toContain("Tours");
    lab.ship(lab.orders[0]);
    await lab.notify(lab.orders[0]);
    await parcelWhen("shipped");
    expect((await act("cancel")).status).toBe(409);

    expect(statusesOf(await Promise.all([act("reprint"), act("reprint")]))).toEqual([200, 409]);
    await parcelWhen("submitted");
    expect(lab.orders).toHaveLength(2);
    expect((await sharp((await lab.download(lab.orders[1]))[0]).metadata()).format).toBe("jpeg");

    await act("cancel");
    await orderWhen(order.id, ({ status }) => status === "refunded");
    expect(lab.orders[1].status.stage).toBe("Cancelled");
    expect(amountsRefunded(order)).toEqual([1000]);
  });

  test("a sale is handed to Google's tag once, and only with consent", async () => {
    const buyer = await shop.register();
    const order = await pay([await finishedPhoto(buyer)], buyer);
    const claim = () => buyer.data("POST", "/ads/conversions");
    expect(await claim()).toEqual([]);
    await buyer.data("PUT", "/ads/consent", { isGranted: true });
    expect((await Promise.all([claim(), claim()])).flat()).toEqual([
      { send_to: "AW-123/Sale", value: 34.99, currency: "USD", transaction_id: order.id },
    ]);
  });
});

describe("restorations and accounts", () => {
  test("any status can be set, except completed without a result", async () => {
    const id = await customer.upload({ mode: "human" });
    const setStatus = (change: object) =>
      admin.call("PATCH", `/admin/restorations/${id}/status`, change);
    expect((await setStatus({ status: "completed" })).status).toBe(409);
    expect((await setStatus({ status: "error", error: "Torn" })).data).toMatchObject({
      status: "error",
      error: "Torn",
    });
    expect((await setStatus({ status: "processing" })).data).toMatchObject({ error: null });
    await admin.data("DELETE", `/admin/restorations/${id}`);
    expect(shop.storedFiles(id)).toEqual([]);
  });

  test("a paid photo set to Error keeps what was bought, and Processing restores it again", async () => {
    const owner = await shop.register();
    const id = await owner.restore();
    const setStatus = (status: string) =>
      admin.data("PATCH", `/admin/restorations/${id}/status`, { status });
    await pay([id], owner);
    await setStatus("error");
    const { text } = await smtp.waitForMail(owner.email, /A note about your photo/);
    expect(text).toContain("still yours");
    expect(text).not.toContain("not been charged");
    expect((await owner.call("PUT", `/studio/${id}/share`)).status).toBe(200);

    await setStatus("processing");
    expect(await owner.jobEnd(id)).toMatchObject({ status: "completed" });
    expect(await owner.data("GET", `/photos/restoration/${id}`)).toMatchObject({ version: 2 });
  });

  test("a job is found by its number, and an id filter takes a part of an id", async () => {
    const owner = await shop.register();
    const id = await finishedPhoto(owner);
    await pay([id], owner);
    const list = (path: string, filter: Record<string, string>) =>
      admin.succeed("GET", `/admin/${path}?${new URLSearchParams(filter)}`);
    const number = jobNumber(id);
    for (const search of [number, `Job ${number} `, `job-${number}-original.jpeg`, id])
      expect((await list("restorations", { search })).restorations).toMatchObject([{ id }]);

    for (const [path, name, whole] of [
      ["restorations", "userId", owner.id],
      ["orders", "userId", owner.id],
      ["audit", "subjectId", id],
    ]) {
      for (const typed of [`${whole} `, whole.slice(0, 8).toUpperCase(), whole.slice(0, 11)])
        expect((await list(path, { [name]: typed })).total).toBe(1);
      expect((await list(path, { [name]: "nobody" })).total).toBe(0);
    }
  });

  test("an admin's retry is logged, also from the customer's screen", async () => {
    const id = await customer.restore();
    await admin.data("PATCH", `/admin/restorations/${id}/status`, { status: "error" });
    await admin.data("POST", `/photos/retry/${id}`);

    expect((await admin.succeed("GET", `/admin/audit?subjectId=${id}`)).entries).toMatchObject([
      { action: "restoration.retry" },
      { action: "restoration.status" },
    ]);
  });

  test("deactivation ends logins for good, and the log forgets a deleted account", async () => {
    const person = await hire("admin");
    await person.data("POST", "/admin/mail/resend");
    for (const isActive of [false, true])
      await admin.data("PATCH", `/admin/users/${person.id}/status`, { isActive });
    expect((await person.call("GET", "/auth/profile")).status).toBe(401);

    const log = async () => JSON.stringify(await admin.succeed("GET", "/admin/audit"));
    expect(await log()).toContain(person.email);
    await (await shop.login(person.email)).data("DELETE", "/account", { confirmation: PASSWORD });
    expect(await log()).not.toContain(person.email);
    expect(
      (await admin.succeed("GET", `/admin/audit?subjectId=${person.id}`)).entries,
    ).toMatchObject([
      { action: "user.activate", actorEmail: admin.email },
      { action: "user.deactivate" },
      { action: "user.role", detail: "user to admin" },
    ]);
  });

  test("the last active admin stays, even when two step down at once", async () => {
    expect(
      (await admin.call("PATCH", `/admin/users/${admin.id}/status`, { isActive: false })).status,
    ).toBe(409);
    const both = [admin, await hire("admin")];
    const replies = await Promise.all(
      both.map((one) => one.call("PATCH", `/admin/users/${one.id}/role`, { role: "artist" })),
    );
    expect(statusesOf(replies)).toEqual([200, 409]);
  });
});

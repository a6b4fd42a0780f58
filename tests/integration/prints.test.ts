import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { promisify } from "node:util";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { mails } from "@/db/schema";
import { FakeProdigi } from "../fakes/prodigi";
import { LocalSmtp } from "../fakes/smtp";
import { FakeStripe } from "../fakes/stripe";
import type { Client } from "../harness/client";
import { ADDRESS, difference } from "../harness/photos";
import { ADMIN_EMAIL, isolatedEnvironment, Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

let lab: FakeProdigi;
let stripe: FakeStripe;
let smtp: LocalSmtp;
let shop: Shop;
let customer: Client;
let photoId: string;

async function buyPhoto() {
  const id = await customer.restore();
  const { sessionId, order } = await customer.checkOut(id);
  return { id, order, paymentId: await stripe.payAndNotify(shop.url, sessionId) };
}

beforeAll(async () => {
  [lab, stripe, smtp] = await Promise.all([
    new FakeProdigi().start(),
    new FakeStripe().start(),
    new LocalSmtp().start(),
  ]);
  shop = await Shop.start({ ...lab.variables, ...stripe.variables, ...smtp.variables });
  customer = await shop.register();
  photoId = (await buyPhoto()).id;
});
afterAll(() => Promise.all([shop?.stop(), lab?.stop(), stripe?.stop(), smtp?.stop()]));

const addPrint = (fields: object) =>
  customer.call("POST", "/cart/print", {
    restorationId: photoId,
    productSku: "GLOBAL-PHO-4X6",
    copies: 1,
    ...ADDRESS,
    ...fields,
  });

async function orderPrints(...prints: object[]) {
  for (const print of prints) expect((await addPrint(print)).status).toBe(201);
  const { sessionId, order } = await customer.checkOut();
  const paymentId = await stripe.payAndNotify(shop.url, sessionId);
  const reaches = (status: string) =>
    customer.orderWhen(order.id, (current) =>
      current.prints.every((print: { status: string }) => print.status === status),
    );
  return { ...order, paymentId, reaches, atLab: () => lab.ordersFor(order.number) };
}

const problemMail = (order: { number: string }) =>
  smtp.waitForMail(ADMIN_EMAIL, new RegExp(`${order.number} need attention`));

describe("the cart", () => {
  test.each([
    [{ copies: 0 }, "Copies must be a whole number from 1 to 10"],
    [{ copies: 11 }, "Copies must be a whole number from 1 to 10"],
    [{ copies: 1.5 }, "Copies must be a whole number from 1 to 10"],
    [{ productSku: "GLOBAL-MUG" }, "Unknown print size"],
    [{ countryCode: "BR" }, "We ship only to United States, Canada"],
    [{ option: "human" }, "option must be one of: option1, option2, option3"],
    [{ restorationId: undefined }, "Restoration ID is required"],
    [{ recipientName: " ", townOrCity: "" }, "Full Name is required"],
    [{ recipientEmail: "zoe@example" }, "Please enter a valid email address"],
    [{ postalOrZipCode: "4500" }, "Postal/Zip Code must look like 75001 (France)"],
  ])("refuses %j", async (fields, message) => {
    expect(await addPrint(fields)).toMatchObject({
      status: 400,
      message: expect.stringContaining(message),
    });
  });

  test("refuses a print of an unpaid or foreign photo", async () => {
    expect(await addPrint({ restorationId: await customer.restore() })).toMatchObject({
      status: 402,
      message: expect.stringMatching(/pay for this restoration/),
    });
    const foreign = await (await shop.register()).restore();
    expect(await addPrint({ restorationId: foreign })).toMatchObject({
      status: 404,
      message: "Restoration not found",
    });
  });

  test("takes size and price from the catalogue, and closes a checkout when copies change", async () => {
    const { data: item } = await addPrint({
      pricePerCopy: 0.01,
      width: 1200,
      shippingMethod: "Overnight",
    });
    expect(item).toMatchObject({
      option: "option1",
      pricePerCopy: 10,
      width: 102,
      height: 152,
      unit: "mm",
      shippingMethod: "Budget",
    });
    const { sessionId } = await customer.checkOut();
    expect((await customer.data("PUT", `/cart/print/${item.id}`, { copies: 3 })).totalPrice).toBe(
      30,
    );
    expect(() => stripe.pay(sessionId)).toThrow("expired");
    await customer.data("DELETE", "/cart/print");
    expect((await customer.data("GET", "/cart")).printItems).toEqual([]);
  });

  test("a print sent again under its id replaces its line, and nobody else's", async () => {
    const id = randomUUID();
    await addPrint({ id });
    await addPrint({ id, copies: 4, addressLine1: "9 Rue Neuve" });
    const other = await shop.register();
    const restorationId = await other.restore();
    await stripe.payAndNotify(shop.url, (await other.checkOut(restorationId)).sessionId);
    const print = { id, restorationId, productSku: "GLOBAL-PHO-8X10", copies: 1, ...ADDRESS };
    expect((await other.call("POST", "/cart/print", print)).status).toBe(404);

    expect((await customer.data("GET", "/cart")).printItems).toMatchObject([
      { id, copies: 4, addressLine1: "9 Rue Neuve" },
    ]);
    await customer.data("DELETE", "/cart");
  });

  test("removed lines come back as they were, and end a checkout that lacks them", async () => {
    await customer.data("POST", "/cart/add", { restorationId: await customer.restore() });
    const { data: first } = await addPrint({ copies: 3, fit: "border" });
    const { data: second } = await addPrint({});
    const cart = await customer.data("GET", "/cart");
    await customer.data("DELETE", "/cart");
    const putBack = (...ids: string[]) => customer.call("POST", "/cart/put-back", { ids });

    await putBack(second.id);
    const { sessionId, order } = await customer.checkOut();
    expect(order.total).toBe(10);
    expect((await putBack(first.id, randomUUID())).status).toBe(404);
    expect((await putBack(first.id, cart.items[0].id)).data).toEqual(cart);
    expect(() => stripe.pay(sessionId)).toThrow("expired");
    await customer.data("DELETE", "/cart");
  });

  test("a removed print follows its parcel's correction, but not a print that leaves it", async () => {
    const mother = { ...ADDRESS, recipientName: "Mother", addressLine1: "1 Old Street" };
    const add = async () => (await addPrint({ ...mother, gift: { message: "Old" } })).data.id;
    const [removed, corrected, redirected] = [await add(), await add(), await add()];
    await customer.data("DELETE", `/cart/print/${removed}`);
    await customer.data("PUT", `/cart/print/${redirected}`, {
      recipient: { ...mother, recipientName: "Aunt" },
    });
    await customer.data("PUT", `/cart/print/${corrected}`, {
      recipient: { ...mother, addressLine1: "2 New Street" },
      gift: { message: "New" },
    });

    const { printItems } = await customer.data("POST", "/cart/put-back", { ids: [removed] });
    expect(printItems.find(({ id }: { id: string }) => id === removed)).toMatchObject({
      recipientName: "Mother",
      addressLine1: "2 New Street",
      gift: { message: "New" },
    });

    await customer.data("DELETE", `/cart/print/${removed}`);
    await customer.data("PUT", `/cart/print/${corrected}`, {
      recipient: { ...mother, recipientName: "Cousin", addressLine1: "3 Far Street" },
    });
    const cart = await customer.data("POST", "/cart/put-back", { ids: [removed] });
    expect(cart.printItems.find(({ id }: { id: string }) => id === removed)).toMatchObject({
      recipientName: "Mother",
    });
    await customer.data("DELETE", "/cart");
  });
});

describe("fulfilment", () => {
  test("a German address needs no state, and no recipient an e-mail address", async () => {
    const order = await orderPrints({
      countryCode: "DE",
      stateOrCounty: "",
      recipientEmail: undefined,
      gift: { message: "Alles Gute", isAlsoMailed: true },
    });
    await order.reaches("submitted");
    const [labOrder] = order.atLab();
    expect(labOrder.recipient.address).not.toHaveProperty("stateOrCounty");
    expect(labOrder.recipient).not.toHaveProperty("email");

    lab.ship(labOrder);
    await lab.notify(labOrder);
    await order.reaches("shipped");
    const queued = await shop.withDb((db) => db.select({ subject: mails.subject }).from(mails));
    expect(queued.filter(({ subject }) => subject.startsWith("A gift"))).toEqual([]);
  });

  test("each recipient gets one lab order, however their address was typed", async () => {
    const retyped = {
      recipientName: ` ${ADDRESS.recipientName.toUpperCase()} `,
      productSku: "GLOBAL-PHO-5X7-PRO",
    };
    const order = await orderPrints({ copies: 2 }, retyped, {
      recipientName: "Ольга Коваленко",
      postalOrZipCode: " k1a 0b1",
      countryCode: "CA",
    });
    await order.reaches("submitted");

    const [inFrance, inCanada] = order
      .atLab()
      .toSorted((a: { items: [] }, b: { items: [] }) => b.items.length - a.items.length);
    expect(order.atLab()).toHaveLength(2);
    expect(inFrance).toMatchObject({
      shippingMethod: "Budget",
      recipient: { name: ADDRESS.recipientName, address: { line1: ADDRESS.addressLine1 } },
    });
    expect(inCanada.recipient).toMatchObject({
      name: "Ольга Коваленко",
      address: { postalOrZipCode: "K1A 0B1" },
    });
  });

  test("the print file is the paid option, cropped as chosen and turned to fit, in sRGB", async () => {
    const order = await orderPrints(
      { option: "option3", cropPosition: 0 },
      { option: "option3", fit: "border" },
    );
    await order.reaches("submitted");
    const [cropped, bordered] = await lab.download(order.atLab()[0]);
    expect(await sharp(cropped).metadata()).toMatchObject({
      width: 1200,
      height: 1800,
      space: "srgb",
      hasProfile: true,
    });

    const paid = await customer.bytes(`/photos/preview/${photoId}?option=option3&format=png`);
    const partFrom = (top: number) =>
      sharp(paid).extract({ left: 0, top, width: 640, height: 427 }).toBuffer();
    const upright = await sharp(cropped).rotate(-90).toBuffer();
    expect(await difference(upright, await partFrom(0))).toBeLessThan(3);
    expect(await difference(upright, await partFrom(53))).toBeGreaterThan(10);

    const framed = await sharp(await sharp(bordered).rotate(-90).toBuffer())
      .extract({ left: 164, top: 48, width: 1472, height: 1104 })
      .toBuffer();
    expect(await difference(framed, paid)).toBeLessThan(3);
    expect([
      ...(await sharp(bordered)
        .extract({ left: 10, top: 10, width: 1, height: 1 })
        .raw()
        .toBuffer()),
    ]).toEqual([255, 255, 255]);
  });

  test("a callback is only a hint, and shipping ends the link and sends one mail", async () => {
    const order = await orderPrints({});
    await order.reaches("submitted");
    const [labOrder] = order.atLab();
    const fileUrl = labOrder.items[0].assets[0].url;
    expect((await customer.call("DELETE", `/photos/restore/${photoId}`)).message).toMatch(
      /print of this photo/,
    );

    labOrder.status.details.inProduction = "InProgress";
    await lab.notify(labOrder, {
      subject: labOrder.id,
      data: { order: { status: { stage: "Complete" } } },
    });
    await order.reaches("in_production");
    expect((await fetch(fileUrl)).status).toBe(200);

    lab.ship(labOrder);
    await Promise.all([lab.notify(labOrder), lab.notify(labOrder)]);
    expect((await order.reaches("shipped")).prints[0].shipments).toMatchObject([
      { carrier: "La Poste" },
    ]);
    const mailsWithTracking = () =>
      smtp
        .mailsTo(customer.email, /on their way/)
        .filter(({ text }) => text!.includes(`https://carrier.example/${labOrder.id}`));
    await waitFor("the mail", () => mailsWithTracking().length > 0);
    expect(mailsWithTracking()).toHaveLength(1);
    expect((await fetch(fileUrl)).status).toBe(404);
  });
});

describe("when the lab has trouble", () => {
  test("a lost answer is followed by 'already exists', not by a second order", async () => {
    lab.answersToLose = 1;
    const order = await orderPrints({});
    await order.reaches("submitted");
    expect([order.atLab().length, lab.repeats]).toEqual([1, 1]);
  });

  test("a shop killed while a slow lab answers still orders once, and polls without callbacks", async () => {
    const earlier = await orderPrints({});
    await earlier.reaches("submitted");
    lab.ship(earlier.atLab()[0]);

    lab.delay = 20_000;
    const order = await orderPrints({});
    await waitFor("the lab to have it", () => order.atLab().length > 0);
    lab.delay = 0;
    await shop.restart();
    await order.reaches("submitted");
    expect(order.atLab()).toHaveLength(1);
    await earlier.reaches("shipped");
  });

  test("an outage reaches the admin, and the print goes out afterwards", async () => {
    lab.isDown = true;
    const order = await orderPrints({});
    expect((await problemMail(order)).text).toContain("The lab cannot be reached");
    lab.isDown = false;
    await shop.sweep();
    await order.reaches("submitted");
    expect(order.atLab()).toHaveLength(1);
  });

  test("a refused item keeps the order open and reaches the admin", async () => {
    lab.unavailableSkus.add("GLOBAL-PHO-5X7-PRO");
    const order = await orderPrints({ productSku: "GLOBAL-PHO-5X7-PRO" });
    await order.reaches("refused");
    lab.unavailableSkus.clear();
    expect((await problemMail(order)).text).toContain("GLOBAL-PHO-5X7-PRO is unavailable");
    expect(order.atLab()).toEqual([]);
  });

  test("an issue on an accepted order reaches the admin", async () => {
    const order = await orderPrints({});
    await order.reaches("submitted");
    order.atLab()[0].status.issues.push({
      errorCode: "order.items.ItemUnavailable",
      description: "Out of paper",
    });
    await lab.notify(order.atLab()[0]);
    expect((await problemMail(order)).text).toContain("Out of paper");
  });
});

describe("refunds", () => {
  test("refunding an order cancels its unsent prints", async () => {
    const order = await orderPrints({});
    await order.reaches("submitted");
    await stripe.sendEvent(shop.url, "refund.created", stripe.refund(order.paymentId, 1000));
    await order.reaches("cancelled");
    expect(order.atLab()[0].status.stage).toBe("Cancelled");
    expect(stripe.refundsOf(order.paymentId)).toHaveLength(1);
  });

  test("a print that the lab will not cancel stays paid for, and can be reprinted", async () => {
    const admin = await shop.admin();
    const order = await orderPrints({});
    const [parcel] = (await order.reaches("submitted")).prints;
    const [labOrder] = order.atLab();
    labOrder.status.details.inProduction = "InProgress";

    await admin.data("POST", `/admin/prints/${parcel.id}/cancel`);
    expect((await problemMail(order)).text).toContain("could not cancel");
    expect((await fetch(labOrder.items[0].assets[0].url)).status).toBe(200);

    lab.ship(labOrder);
    await lab.notify(labOrder);
    expect(await order.reaches("shipped")).toMatchObject({ refunded: 0 });
    expect((await admin.data("GET", `/admin/orders/${order.id}`)).prints[0].actions).toEqual([
      "reprint",
    ]);
  });

  test("refunding a photo cancels and refunds its print, and the parcel's other print still goes", async () => {
    const regretted = await buyPhoto();
    const order = await orderPrints({ restorationId: regretted.id, copies: 3 }, { copies: 2 });
    await order.reaches("submitted");
    await stripe.sendEvent(shop.url, "refund.created", stripe.refund(regretted.paymentId, 1999));

    await customer.orderWhen(order.id, ({ refunded }) => refunded === 30);
    await waitFor("the second lab order", () => order.atLab().length === 2);
    expect(order.atLab()).toMatchObject([
      { status: { stage: "Cancelled" } },
      { status: { stage: "InProgress" }, items: [{ copies: 2 }] },
    ]);
  });

  test("a refund says and logs all that it pays out, with the prints of other orders", async () => {
    const admin = await shop.admin();
    const photo = await buyPhoto();
    const prints = await orderPrints({ restorationId: photo.id, copies: 2 });
    await prints.reaches("submitted");
    const path = `/admin/orders/${photo.order.id}/refund`;
    expect(await admin.data("GET", path)).toMatchObject({
      amount: 39.99,
      following: [{ orderNumber: prints.number, amount: 20 }],
    });
    expect((await admin.call("POST", path, { expectedAmount: 19.99 })).status).toBe(409);
    expect(await admin.data("POST", path, { expectedAmount: 39.99 })).toEqual({ amount: 39.99 });

    await customer.orderWhen(prints.id, ({ status }) => status === "refunded");
    expect([photo, prints].map(({ paymentId }) => stripe.refundsOf(paymentId))).toMatchObject([
      [{ amount: 1999 }],
      [{ amount: 2000 }],
    ]);
    expect((await admin.succeed("GET", "/admin/audit?limit=2")).entries).toMatchObject([
      {
        action: "order.refund-prints",
        subjectId: prints.id,
        actorEmail: ADMIN_EMAIL,
        detail: "$20.00",
      },
      { subjectId: photo.order.id, detail: expect.stringMatching(/^\$39\.99: \$19\.99 now/) },
    ]);
  });
});

describe("when the lab cancels only a part", () => {
  /** Of $30 and $10, in two shipments. */
  async function orderTwo(first: object = {}, second: object = {}) {
    const order = await orderPrints({ copies: 3, ...first }, second);
    const [parcel] = (await order.reaches("submitted")).prints;
    return { order, parcel, shipments: lab.allocate(order.atLab()[0]) };
  }

  test("what it cancelled at our request is refunded, and the rest still ships", async () => {
    const { order, parcel, shipments } = await orderTwo();
    shipments[1].isStarted = true;
    await (await shop.admin()).data("POST", `/admin/prints/${parcel.id}/cancel`);
    await customer.orderWhen(order.id, ({ refunded }) => refunded === 30);

    lab.ship(order.atLab()[0]);
    await lab.notify(order.atLab()[0]);
    const { prints, refunded } = await customer.orderWhen(order.id, (current) =>
      current.prints.some(({ status }: { status: string }) => status === "shipped"),
    );
    expect(prints.map(({ status }: { status: string }) => status).sort()).toEqual([
      "cancelled",
      "shipped",
    ]);
    expect([refunded, order.atLab().length]).toEqual([30, 1]);
  });

  test("a print that was cancelled along with another's refund is ordered again", async () => {
    const regretted = await buyPhoto();
    const { order, shipments } = await orderTwo({}, { restorationId: regretted.id });
    shipments[1].isStarted = true;
    await stripe.sendEvent(shop.url, "refund.created", stripe.refund(regretted.paymentId, 1999));
    await waitFor("the second lab order", () => order.atLab().length === 2);
    expect(order.atLab()[1].items).toMatchObject([{ copies: 3 }]);
    expect(stripe.refundsOf(order.paymentId)).toEqual([]);
  });

  test("what it cancelled by itself reaches the admin, who can reprint just that", async () => {
    const admin = await shop.admin();
    const { order, shipments } = await orderTwo();
    shipments[0].status = "Cancelled";
    lab.ship(order.atLab()[0]);
    await lab.notify(order.atLab()[0]);
    expect((await problemMail(order)).text).toContain("The lab cancelled these prints");

    const { prints } = await admin.data("GET", `/admin/orders/${order.id}`);
    const cancelled = prints.find(({ status }: { status: string }) => status === "cancelled");
    await admin.data("POST", `/admin/prints/${cancelled.id}/reprint`);
    await waitFor("the second lab order", () => order.atLab().length === 2);
    expect(order.atLab()[1].items).toMatchObject([{ copies: 3 }]);
  });
});

describe("a gift", () => {
  const sizeOf = async (file: Buffer) =>
    sharp(file)
      .metadata()
      .then(({ width, height }) => [width, height]);

  test("a print of an unpaid photo shows its watermark, and stays in the cart only with that photo", async () => {
    const restorationId = await customer.restore();
    const item = await customer.data("POST", "/cart/add", { restorationId });
    const { id } = (await addPrint({ restorationId, productSku: "GLOBAL-CAN-8X10" })).data;
    const marked = await customer.bytes(
      `/photos/preview/${restorationId}?size=thumb&watermark=true`,
    );
    const { order } = await customer.checkOut();
    expect(order.total).toBe(78.99);
    const orderedPicture = `/orders/prints/${order.lines[1].id}/picture`;
    for (const path of [`/cart/print/${id}/picture`, orderedPicture])
      expect((await customer.bytes(path)).equals(marked)).toBe(true);

    await customer.data("DELETE", `/cart/item/${item.id}`);
    expect((await customer.call("POST", "/cart/put-back", { ids: [id] })).status).toBe(404);
    expect((await customer.call("POST", "/payments/create-checkout-session")).message).toBe(
      "Your cart is empty",
    );

    await customer.data("POST", "/cart/put-back", { ids: [id, item.id] });
    const paid = await orderPrints();
    await paid.reaches("submitted");
    expect(paid.atLab()[0].items).toMatchObject([
      { sku: "GLOBAL-CAN-8X10", attributes: { wrap: "MirrorWrap" } },
    ]);
    expect(
      (await customer.bytes(`/orders/prints/${paid.lines[1].id}/picture`)).equals(marked),
    ).toBe(false);
  });

  test("Express is charged once a parcel, and the message goes on a card and by mail", async () => {
    expect((await addPrint({ gift: { message: "Hi 🎂" } })).message).toContain('cannot show "🎂"');
    const gift = { message: "Joyeux anniversaire, <b>Maman</b> & co!\nZoë", isAlsoMailed: true };
    const parcel = { delivery: "express", recipientEmail: "maman@example.com" };
    const order = await orderPrints(
      { ...parcel, recipientEmail: "" },
      { ...parcel, gift },
      { ...parcel, recipientEmail: "", shippingMethod: "Overnight" },
    );
    expect(order).toMatchObject({ shipping: 29, total: 59 });
    await order.reaches("submitted");

    const [labOrder, ...others] = order.atLab();
    expect([labOrder.shippingMethod, others]).toEqual(["Express", []]);
    const card = Buffer.from(await (await fetch(labOrder.branding!.postcard.url)).arrayBuffer());
    expect(await sizeOf(card)).toEqual([1748, 1240]);
    expect((await sharp(card).stats()).channels[0].min).toBeLessThan(80);

    lab.ship(labOrder);
    await lab.notify(labOrder);
    const mail = await smtp.waitForMail("maman@example.com", /A gift from Test Customer/);
    expect(mail.text).toContain(gift.message);
    expect(mail.html).not.toContain("<b>");
  });

  test("a paid print takes a new crop and address until the lab starts on it", async () => {
    const order = await orderPrints({});
    await order.reaches("submitted");
    const [before] = await lab.download(order.atLab()[0]);
    const change = (recipient: object) =>
      customer.call("PUT", `/orders/prints/${order.lines[0].id}`, {
        fit: "border",
        cropPosition: 0.5,
        recipient: { ...ADDRESS, ...recipient },
      });
    expect((await change({ countryCode: "DE", postalOrZipCode: "10115" })).message).toContain(
      "country cannot change",
    );

    await change({ recipientName: "Second Thought" });
    await customer.orderWhen(
      order.id,
      ({ lines, prints }) => lines[0].print.fit === "border" && prints[0].status === "submitted",
    );
    const [first, second] = order.atLab();
    expect([first.status.stage, second.recipient.name]).toEqual(["Cancelled", "Second Thought"]);
    expect((await lab.download(second))[0].equals(before)).toBe(false);

    second.status.details.inProduction = "InProgress";
    await change({ recipientName: "Too Late" });
    await smtp.waitForMail(customer.email, new RegExp(`could not change .* ${order.number}`));
    expect(await customer.data("GET", `/orders/${order.id}`)).toMatchObject({
      refunded: 0,
      prints: [{ status: "in_production", recipient: { recipientName: "Second Thought" } }],
    });
    expect((await change({})).status).toBe(409);
  });
});

test("check-lab compares every product with the lab's catalogue", async () => {
  const args = ["node_modules/tsx/dist/cli.mjs", "scripts/check-lab.ts"];
  const checkLab = () =>
    promisify(execFile)(process.execPath, args, { env: isolatedEnvironment(lab.variables) });
  expect((await checkLab()).stdout.match(/: ok/g)).toHaveLength(11);

  lab.unavailableSkus.add("GLOBAL-PHO-16X20");
  lab.unavailableValues.add("natural").add("MirrorWrap");
  await expect(checkLab()).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringMatching(
      /PHO-16X20: the lab does not know this SKU.*CFP-8X10: the lab does not offer color "natural".*CAN-8X10: the lab does not offer wrap "MirrorWrap"/s,
    ),
  });
});

import { eq } from "drizzle-orm";
import { afterAll, beforeAll, expect, test } from "vitest";
import { photoLikenesses } from "@/db/schema";
import { writePdf } from "../fixtures/writers/pdf";
import { withXmp } from "../fixtures/writers/tags";
import { backOfPrint, enhancedCopy } from "../harness/backs";
import type { Client } from "../harness/client";
import { startGuest } from "../harness/guests";
import { difference, mirrored, smallPhoto } from "../harness/photos";
import { PASSWORD, Shop } from "../harness/shop";

const SIZE = { width: 160, height: 120 };
const [photo, back] = [await smallPhoto(), await backOfPrint(SIZE)];
const copy = await enhancedCopy(photo);

let shop: Shop;
beforeAll(async () => void (shop = await Shop.start()));
afterAll(() => shop?.stop());

const read = (client: Client, id: string) => client.data("GET", `/photos/restoration/${id}`);

async function look(client: Client, bytes: Uint8Array, name: string) {
  const uploadId = await client.sendToStorage(bytes, name);
  const { relations } = await client.data("POST", "/uploads/inspect", { uploadId });
  return { uploadId, ...relations };
}

test("a back arrives with its photo, once, and costs a guest no try", async () => {
  const guest = await startGuest(shop);
  const triesLeft = async () => (await guest.data("GET", "/photos/allowance")).ai.remaining;
  const before = await triesLeft();
  const request = {
    uploadId: await guest.sendToStorage(photo),
    backUploadId: await guest.sendToStorage(back),
  };
  const made = await guest.data("POST", "/photos", request);
  expect(await guest.data("POST", "/photos", request)).toEqual(made);
  expect(await guest.data("GET", "/photos/history")).toMatchObject([{ backId: made.backId }]);
  expect(shop.storedFiles(made.backId)).toHaveLength(2);
  expect(await triesLeft()).toBe(before - 1);
});

test("a PDF's next page is kept as the back, without the rest of the document", async () => {
  const customer = await shop.register();
  const pdf = writePdf(
    [photo, back].map((jpeg) => ({ jpeg, ...SIZE })),
    300,
  );
  const uploadId = await customer.sendToStorage(pdf, "box.pdf");
  expect(await customer.call("POST", "/photos", { uploadId, backPage: 1 })).toMatchObject({
    message: "A page cannot be its own back.",
  });
  const { id } = await customer.data("POST", "/photos", { uploadId, page: 1, backPage: 2 });
  expect(await difference(await customer.bytes(`/captions/${id}/back`), back)).toBeLessThan(3);
});

test("a back that is broken or another's makes no photo, and the front can be sent again", async () => {
  const [customer, other] = [await shop.register(), await shop.register()];
  const uploadId = await customer.sendToStorage(photo);
  const sendWith = (backUploadId: string) =>
    customer.call("POST", "/photos", { uploadId, backUploadId });
  const broken = await sendWith(await customer.sendToStorage(Buffer.from("text"), "1_b.jpg"));
  expect(broken).toMatchObject({
    code: "file_refused",
    message: expect.stringContaining("1_b.jpg"),
  });
  expect(await sendWith(await other.sendToStorage(back))).toMatchObject({ code: "not_found" });
  expect(await customer.data("GET", "/photos/history")).toEqual([]);
  expect(await customer.data("POST", "/photos", { uploadId })).toMatchObject({ backId: null });
});

test("a look finds a back's front, and copies among her own uploads and photos only", async () => {
  const [customer, other] = [await shop.register(), await shop.register()];
  const first = await look(customer, photo, "1.jpg");
  expect(first).toMatchObject({ looksLikeBack: false, copies: [{ photo: null, uploads: [] }] });
  expect((await look(customer, copy, "1_a.jpg")).copies).toEqual([
    { photo: null, uploads: [{ uploadId: first.uploadId, page: 1 }] },
  ]);

  const { id } = await customer.data("POST", "/photos", { uploadId: first.uploadId });
  expect((await look(customer, back, "1_b.jpg")).sentFront).toEqual({ name: "1.jpg", ids: [id] });
  expect(await look(customer, copy, "1_b.jpg")).toMatchObject({
    sentFront: null,
    copies: [{ photo: { id, name: "1.jpg", isPaid: false } }],
  });
  expect((await look(other, copy, "1.jpg")).copies).toEqual([{ photo: null, uploads: [] }]);
  expect((await look(other, back, "1_b.jpg")).sentFront).toBeNull();
});

test("a copy names the earlier photo, also an old one, and takes its place when that goes", async () => {
  const customer = await shop.register();
  const first = await customer.restore();
  await shop.withDb((db) =>
    db.delete(photoLikenesses).where(eq(photoLikenesses.restorationId, first)),
  );
  const ids = [];
  for (const bytes of [copy, photo, await mirrored(photo)])
    ids.push(await customer.upload({ bytes, mode: "human" }));
  const originals = (some: string[]) =>
    Promise.all(some.map(async (id) => (await read(customer, id)).copyOfId));
  expect(await originals([first, ...ids])).toEqual([null, first, first, null]);

  await customer.succeed("DELETE", `/photos/restore/${first}`);
  expect(await originals(ids)).toEqual([null, ids[0], null]);
});

test("a guest's photo turns out to be a copy of one that she has bought, as she signs in", async () => {
  const customer = await shop.register();
  const bought = await customer.restore();
  await customer.buy(bought);
  const guest = await startGuest(shop);
  const id = await guest.upload();
  expect((await read(guest, id)).copyOfId).toBeNull();
  await guest.succeed("POST", "/auth/login", { email: customer.email, password: PASSWORD });
  expect((await read(customer, id)).copyOfId).toBe(bought);
});

test("a file's tags fill the caption, and History finds the photo by them", async () => {
  const customer = await shop.register();
  const people =
    "<Iptc4xmpExt:PersonInImage><rdf:Bag><rdf:li>Anna</rdf:li></rdf:Bag></Iptc4xmpExt:PersonInImage>";
  const bytes = withXmp(photo, people, 'photoshop:DateCreated="1978" photoshop:City="Köln"');
  await customer.upload({ bytes, mode: "human" });
  expect(
    await customer.data("GET", "/photos/history?person=anna&decade=1970&search=köln"),
  ).toMatchObject([{ caption: { people: ["Anna"], place: "Köln", date: "1978" } }]);
});

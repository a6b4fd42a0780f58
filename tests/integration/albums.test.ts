import { eq } from "drizzle-orm";
import ExifReader from "exifreader";
import { strFromU8, unzipSync } from "fflate";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { albums, mails } from "@/db/schema";
import { FakeProdigi } from "../fakes/prodigi";
import { makeAlbum, makeSharedAlbum } from "../harness/albums";
import type { Client } from "../harness/client";
import { ADDRESS, smallPhoto } from "../harness/photos";
import { PASSWORD, Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

const CAPTION = {
  title: "Свадьба Zoë & 李明",
  people: ["Zoë Müller", "李明", "فاطمة"],
  date: "June 1961",
  place: "Łódź",
  story: "It rained <b>all</b> day.\nNobody minded. 🌧",
};

let lab: FakeProdigi;
let shop: Shop;

beforeAll(async () => {
  lab = await new FakeProdigi().start();
  shop = await Shop.start(lab.variables);
});
afterAll(() => Promise.all([shop?.stop(), lab?.stop()]));

const idsOf = (list: { id: string }[]) => list.map(({ id }) => id);
const statusOf = async (client: Client, path: string) => (await client.fetch("GET", path)).status;

async function ownerOfPaidPhoto() {
  const owner = await shop.register({ firstName: "Margit", lastName: "Unseen" });
  const id = await owner.restore({ name: "private-name.jpg" });
  return { owner, id, order: await owner.buy(id) };
}

async function addBack(owner: Client, id: string) {
  const uploadId = await owner.sendToStorage(await smallPhoto());
  await owner.data("PUT", `/captions/${id}/back`, { uploadId });
  return (await owner.data("GET", `/photos/restoration/${id}`)).backId as string;
}

describe("captions", () => {
  test.each(["jpg", "png"])("are in the downloaded %s, and name it", async (format) => {
    const { owner, id } = await ownerOfPaidPhoto();
    await owner.data("PATCH", `/captions/${id}`, CAPTION);

    const reply = await owner.fetch("GET", `/photos/preview/${id}?format=${format}&download=true`);
    const bytes = Buffer.from(await reply.arrayBuffer());
    const { xmp, exif } = ExifReader.load(bytes, { expanded: true });

    expect(decodeURIComponent(reply.headers.get("content-disposition")!)).toContain(
      `1961-06 Свадьба Zoë & 李明_repaired.${format}`,
    );
    expect(xmp).toMatchObject({
      title: { description: CAPTION.title },
      description: { description: CAPTION.story },
      PersonInImage: { description: CAPTION.people.join(", ") },
      Location: { description: "Łódź" },
      DateCreated: { description: "1961-06" },
    });
    expect(exif?.DateTimeOriginal?.description).toBe("1961:06:01 12:00:00");
    expect(await sharp(bytes).raw().toBuffer()).toHaveLength(160 * 120 * 3);
  });

  test("start from the scan's own, and change a field at a time", async () => {
    const owner = await shop.register();
    const bytes = await sharp(await smallPhoto())
      .withExif({
        IFD0: { ImageDescription: "At the lake" },
        IFD2: { DateTimeOriginal: "1974:06:15 09:30:00" },
      })
      .toBuffer();
    const id = await owner.upload({ bytes, mode: "human" });
    const scanned = { title: "At the lake", date: "June 15, 1974" };

    expect(await owner.data("GET", "/photos/history?search=LAKE+1974&decade=1970")).toMatchObject([
      { caption: scanned },
    ]);
    expect(await owner.data("PATCH", `/captions/${id}`, { people: ["Ida", "ida"] })).toMatchObject({
      ...scanned,
      people: ["Ida"],
    });
    expect(await owner.call("PATCH", `/captions/${id}`, { date: "31 June 1974" })).toMatchObject({
      status: 400,
      message: expect.stringContaining("Date must"),
    });
    await owner.data("PATCH", `/captions/${id}`, { title: "", date: "" });
    expect(await owner.data("GET", "/photos/history?search=lake")).toEqual([]);
    expect(await owner.data("GET", "/photos/history?decade=1970")).toEqual([]);
  });
});

test("History searches every field, and filters by album, person and decade", async () => {
  const owner = await shop.register();
  const [wedding, farm] = [await owner.restore(), await owner.restore({ name: "Farm_2.jpg" })];
  await owner.data("PATCH", `/captions/${wedding}`, CAPTION);
  await owner.data("PATCH", `/captions/${farm}`, { people: ["李明"], date: "about 1938" });
  const album = await makeAlbum(owner, [farm], "The farm");
  const find = async (query: Record<string, string>) =>
    idsOf(await owner.data("GET", `/photos/history?${new URLSearchParams(query)}`));

  for (const search of ["zoe MULLER", "СВАДЬБА", "łódź", "rained", "june 1961", "فاطمة"])
    expect(await find({ search }), search).toEqual([wedding]);
  expect(await find({ search: "_" })).toEqual([farm]);
  expect(await find({ search: "zoe 1938" })).toEqual([]);
  expect(await find({ person: "李明" })).toEqual([farm, wedding]);
  expect(await find({ person: "李明", decade: "1930" })).toEqual([farm]);
  expect(await find({ album })).toEqual([farm]);
  for (const page of [2, 3])
    expect(
      await owner.call("GET", `/photos/history?search=李明&limit=1&page=${page}`),
    ).toMatchObject({ total: 2, totalPages: 2 });
  const filters = await owner.data("GET", "/photos/history/filters");
  expect(filters).toMatchObject({ albums: [{ title: "The farm" }], decades: [1930, 1960] });
  expect(filters.people.toSorted()).toEqual(CAPTION.people.toSorted());
});

test("History finds a photo by the words that a family would type", async () => {
  const owner = await shop.register();
  const [church, tree] = [await owner.restore(), await owner.restore({ name: "Århus.jpg" })];
  const find = async (query: Record<string, string>) =>
    idsOf(await owner.data("GET", `/photos/history?${new URLSearchParams(query)}`));
  expect(await find({ search: "arhus" })).toEqual([tree]);

  await owner.data("PATCH", `/captions/${church}`, {
    people: ["Tom Okafor", "Rose"],
    place: "St. Mary's, Łódź",
    date: "may be 1934",
  });
  await owner.data("PATCH", `/captions/${tree}`, { people: ["tom okafor"], date: "Christmas '52" });
  for (const search of ["1930s", "1930's", "'30s", "Rose, Tom", "Lodz", "St Marys"])
    expect(await find({ search }), search).toEqual([church]);
  for (const search of ["1952", "1950s", "arhus okafor"])
    expect(await find({ search }), search).toEqual([tree]);
  for (const search of ["1930", "1830s"]) expect(await find({ search }), search).toEqual([]);

  expect(await find({ person: "TOM OKAFOR" })).toEqual([tree, church]);
  expect(await find({ person: "Tom" })).toEqual([]);
  expect(await owner.data("GET", "/photos/history/filters")).toMatchObject({
    people: ["Rose", "Tom Okafor"],
    decades: [1930, 1950],
  });
});

test("albums and their photos keep the order that they are given", async () => {
  const owner = await shop.register();
  const [a, b, c] = [await owner.restore(), await owner.restore(), await owner.restore()];
  const [first, second] = [
    await makeAlbum(owner, [a, b, c, a], "One"),
    await makeAlbum(owner, [c], "Two"),
  ];
  const change = async (method: string, path: string, body?: object) =>
    idsOf((await owner.data(method, `/albums/${first}/photos${path}`, body)).photos);

  expect(await change("PATCH", `/${c}`, { place: 1 })).toEqual([c, a, b]);
  expect(await change("DELETE", `/${a}`)).toEqual([c, b]);
  expect(await change("POST", "", { photoIds: [c, a] })).toEqual([c, b, a]);
  expect(await change("PATCH", `/${c}`, { place: 99 })).toEqual([b, a, c]);
  await owner.data("PATCH", `/albums/${second}`, { place: 1, title: "Zero" });
  expect(await owner.data("GET", `/albums?photoId=${a}`)).toMatchObject([
    { title: "Zero", photoCount: 1, hasPhoto: false },
    { title: "One", photoCount: 3, hasPhoto: true, cover: { id: b } },
  ]);
  expect(await owner.call("POST", "/albums", { title: "one" })).toMatchObject({ status: 409 });

  const foreign = { photoIds: [await (await shop.register()).restore()] };
  expect(await owner.call("POST", `/albums/${first}/photos`, foreign)).toMatchObject({
    status: 404,
  });
  await owner.data("DELETE", `/albums/${first}`);
  expect(await owner.data("GET", "/photos/history")).toHaveLength(3);
});

test("a photo that was handed to an artist stays one photo", async () => {
  const { owner, id } = await ownerOfPaidPhoto();
  await owner.data("PATCH", `/captions/${id}`, { title: "Rosa" });
  const backId = await addBack(owner, id);
  const album = await makeSharedAlbum(owner, [id]);
  await owner.data("POST", `/studio/${id}/artist`, {});
  const onShow = async () => idsOf((await owner.data("GET", album.shared)).photos);

  const history = await owner.data("GET", "/photos/history?merged=true");
  expect(history).toMatchObject([
    { mode: "human", backId, caption: { title: "Rosa" }, aiPhoto: { id, isPaid: true } },
  ]);
  const job = history[0].id;
  await owner.data("PATCH", `/captions/${job}`, { place: "Cork" });
  expect(idsOf((await owner.data("GET", `/albums/${album.id}`)).photos)).toEqual([job]);
  expect(await onShow()).toEqual([id]);

  const admin = await shop.admin();
  const uploadId = await admin.sendToStorage(await smallPhoto());
  await admin.data("POST", `/admin/restorations/${job}/upload-human-result`, { uploadId });
  await owner.buy(job);
  expect(await onShow()).toEqual([job]);

  await owner.data("DELETE", `/photos/restore/${job}`);
  expect((await owner.data("GET", album.shared)).photos).toMatchObject([
    { id, caption: { place: "Cork" } },
  ]);
  expect(shop.storedFiles(backId)).toHaveLength(2);
  await owner.data("DELETE", `/photos/restore/${id}`);
  expect(shop.storedFiles(backId)).toEqual([]);
});

describe("a link", () => {
  test("shows only the album's paid photos, and only what its owner allows", async () => {
    const { owner, id } = await ownerOfPaidPhoto();
    const [unpaid, other] = [await owner.restore(), await owner.restore()];
    await owner.buy(other);
    const album = await makeSharedAlbum(owner, [unpaid, id]);
    const visitor = shop.visitor();
    const pageText = async () => (await fetch(`${shop.url}/share/album/${album.token}`)).text();

    const seen = await visitor.data("GET", album.shared);
    const download = await visitor.fetch("GET", `${album.shared}/photos/${id}/download`);
    expect(seen).toMatchObject({ sharedBy: "Margit", photos: [{ id }] });
    expect(download.headers.get("content-disposition")).toContain("Family photo_restored.jpg");
    expect(download.headers.get("x-robots-tag")).toContain("noindex");
    for (const secret of ["private-name", "Unseen", owner.email, owner.id, unpaid, other])
      expect(JSON.stringify(seen) + (await pageText())).not.toContain(secret);
    for (const hidden of [unpaid, other])
      expect(await statusOf(visitor, `${album.shared}/photos/${hidden}/after`)).toBe(404);
    expect(await pageText()).toMatch(/property="og:image" content="[^"]+\/cover"/);
    expect(await pageText()).toMatch(/name="robots" content="noindex/);

    await owner.data("PATCH", `/albums/${album.id}`, {
      showsCover: false,
      allowsDownloads: false,
      allowsSuggestions: false,
    });
    expect(await pageText()).toContain('property="og:title" content="A family album"');
    expect(await pageText()).not.toContain("og:image");
    expect(await statusOf(visitor, `${album.shared}/cover`)).toBe(404);
    expect(await statusOf(visitor, `${album.shared}/photos/${id}/download`)).toBe(403);
    expect(
      await visitor.call("POST", `${album.shared}/photos/${id}/suggestions`, {
        kind: "name",
        text: "Ida",
      }),
    ).toMatchObject({ status: 403 });

    await owner.data("DELETE", `/albums/${album.id}/link`);
    await owner.data("PUT", `/albums/${album.id}/link`);
    for (const path of ["", `/photos/${id}/before`, `/photos/${id}/thumb`])
      expect(await statusOf(visitor, album.shared + path)).toBe(404);
  });

  test("takes suggestions up to a limit, which count only once accepted", async () => {
    const { owner, id } = await ownerOfPaidPhoto();
    await owner.data("PATCH", `/captions/${id}`, { people: ["Rosa"], story: "Her words." });
    const album = await makeSharedAlbum(owner, [id]);
    const suggest = (body: object) =>
      shop.visitor().call("POST", `${album.shared}/photos/${id}/suggestions`, body);
    const captionNow = async () => (await owner.data("GET", album.shared)).photos[0].caption;

    await suggest({ kind: "name", text: "rosa, Ida" });
    await suggest({ kind: "story", text: "His words.", author: "Tom" });
    const statuses = [];
    for (let count = 0; count < 29; count++)
      statuses.push((await suggest({ kind: "name", text: "Wrong" })).status);
    expect(statuses.slice(0, 20)).toEqual(Array(20).fill(200));
    expect(statuses.at(-1)).toBe(429);
    expect(await captionNow()).toMatchObject({ people: ["Rosa"], story: "Her words." });

    const [names, story, wrong, ...others] = (await owner.data("GET", `/albums/${album.id}`))
      .suggestions;
    expect(others).toEqual([]);
    for (const accepted of [names, story]) await owner.data("POST", `/suggestions/${accepted.id}`);
    await owner.data("DELETE", `/suggestions/${wrong.id}`);
    expect(await owner.call("POST", `/suggestions/${story.id}`)).toMatchObject({ status: 404 });
    expect(await captionNow()).toMatchObject({
      people: ["Rosa", "Ida"],
      story: "Her words.\n\nHis words. (Tom)",
    });
    const sent = await shop.withDb((db) =>
      db.select().from(mails).where(eq(mails.userId, owner.id)),
    );
    expect(sent.filter(({ subject }) => subject.includes("suggestion"))).toHaveLength(1);
  });
});

describe("a relative's print", () => {
  const printOf = (restorationId: string) => ({
    restorationId,
    productSku: "GLOBAL-PHO-4X6",
    copies: 1,
    ...ADDRESS,
  });

  async function printInCart() {
    const { owner, id, order } = await ownerOfPaidPhoto();
    const album = await makeSharedAlbum(owner, [id]);
    const relative = await shop.register();
    expect(await relative.call("POST", "/cart/print", printOf(id))).toMatchObject({ status: 404 });
    await relative.data("POST", `${album.shared}/join`);
    await relative.data("POST", "/cart/print", printOf(id));
    return { owner, id, ownersOrder: order, album, relative };
  }

  test("gives her nothing else of the owner's, and holds up deletion until it has shipped", async () => {
    const { owner, id, album, relative } = await printInCart();
    const cart = await relative.data("GET", "/cart");
    const order = await relative.buy();
    await owner.data("DELETE", `/albums/${album.id}`);

    const sent = await shop.withDb((db) =>
      db.select().from(mails).where(eq(mails.userId, relative.id)),
    );
    expect(JSON.stringify([cart, order, sent])).not.toMatch(/private-name|Margit|Unseen/);
    expect(Object.keys(unzipSync(await relative.bytes("/account/export")))).toEqual([
      "account.json",
    ]);
    expect(await statusOf(relative, `/orders/${order.id}/zip`)).toBe(402);
    for (const route of ["preview", "original"]) {
      const thumb = await relative.fetch("GET", `/photos/${route}/${id}?size=thumb`);
      expect(thumb.headers.get("content-disposition")).toContain("Family photo");
      for (const query of ["", "size=web", "size=thumb&download=true"])
        expect(await statusOf(relative, `/photos/${route}/${id}?${query}`)).toBe(404);
    }

    const deleteAccount = () => owner.call("DELETE", "/account", { confirmation: PASSWORD });
    expect(await owner.call("DELETE", `/photos/restore/${id}`)).toMatchObject({ status: 409 });
    expect(await deleteAccount()).toMatchObject({
      status: 409,
      message: expect.stringContaining("relative's print"),
    });
    const labOrder = await waitFor("the lab's order", () => lab.ordersFor(order.number)[0]);
    lab.ship(labOrder);
    await lab.notify(labOrder);
    await relative.orderWhen(order.id, ({ prints }) => prints[0].status === "shipped");
    expect(await deleteAccount()).toMatchObject({ status: 200 });
    expect(await relative.data("GET", `/orders/${order.id}`)).toMatchObject({
      status: "paid",
      total: order.total,
    });
  });

  test.each<[string, (made: Awaited<ReturnType<typeof printInCart>>) => string, string]>([
    ["the link is turned off", ({ album }) => `/albums/${album.id}/link`, "no longer shared"],
    [
      "the photo leaves the album",
      ({ album, id }) => `/albums/${album.id}/photos/${id}`,
      "no longer shared",
    ],
    ["the photo is deleted", ({ id }) => `/photos/restore/${id}`, "has been deleted"],
    ["the owner's account is deleted", () => "/account", "has been deleted"],
  ])("leaves her cart and checkout, and she is told why, when %s", async (_, pathOf, cause) => {
    const made = await printInCart();
    const { owner, relative, id } = made;
    const { order } = await relative.checkOut();

    await owner.data("DELETE", pathOf(made), { confirmation: PASSWORD });

    const cart = await relative.data("GET", "/cart");
    expect(cart.printItems).toEqual([]);
    expect(cart.notices).toMatchObject([{ message: expect.stringContaining(cause) }]);
    expect(JSON.stringify(cart)).not.toContain("private-name");
    expect((await relative.data("GET", `/orders/${order.id}`)).status).toBe("expired");
    expect(await relative.call("POST", "/cart/print", printOf(id))).toMatchObject({ status: 404 });
    expect(await statusOf(relative, `/photos/preview/${id}?size=thumb`)).toBe(404);
  });

  test("stays while another album shares its photo, and does not come back with a new link", async () => {
    const { owner, id, album, relative } = await printInCart();
    const otherId = await makeAlbum(owner, [id], "Cousins");
    async function shareAndJoin(albumId: string) {
      const { url } = await owner.data("PUT", `/albums/${albumId}/link`);
      await relative.data("POST", `/shared-albums/${url.split("/").at(-1)}/join`);
    }
    await shareAndJoin(otherId);
    await owner.data("DELETE", `/albums/${album.id}/link`);
    expect(await relative.data("GET", "/cart")).toMatchObject({ total: 10, notices: [] });
    expect((await owner.succeed("GET", "/photos/history")).data[0].sharing).toEqual({
      albums: ["Cousins"],
      hasLink: false,
    });

    await owner.data("DELETE", `/albums/${otherId}/link`);
    await shareAndJoin(otherId);
    await relative.data("POST", "/cart/print", printOf(id));
    expect((await relative.data("GET", "/cart")).total).toBe(10);
  });

  test("is cancelled and paid back to her when the photo is refunded", async () => {
    const { ownersOrder, album, relative } = await printInCart();
    const order = await relative.buy();
    await relative.orderWhen(order.id, ({ prints }) => prints[0].status === "submitted");

    await (await shop.admin()).data("POST", `/admin/orders/${ownersOrder.id}/refund`, {});

    const after = await relative.orderWhen(order.id, ({ refunded }) => refunded > 0);
    expect(after).toMatchObject({ refunded: order.total, prints: [{ status: "cancelled" }] });
    expect((await relative.data("GET", album.shared)).photos).toEqual([]);
  });
});

test("the export holds captions, backs and albums, and deleting the account removes them", async () => {
  const { owner, id } = await ownerOfPaidPhoto();
  await owner.data("PATCH", `/captions/${id}`, CAPTION);
  const [replaced, backId] = [await addBack(owner, id), await addBack(owner, id)];
  const album = await makeSharedAlbum(owner, [id]);
  const uploadId = await owner.sendToStorage(Buffer.from("no picture"), "notes.txt");
  expect(await owner.call("PUT", `/captions/${id}/back`, { uploadId })).toMatchObject({
    status: 400,
    message: expect.stringContaining("notes.txt"),
  });
  expect(shop.storedFiles(replaced)).toEqual([]);

  const files = unzipSync(await owner.bytes("/account/export"));
  expect(Buffer.from(files["backs/private-name_back.jpeg"]).equals(await smallPhoto())).toBe(true);
  expect(JSON.parse(strFromU8(files["account.json"]))).toMatchObject({
    restorations: [{ caption: CAPTION }],
    albums: [{ id: album.id, photoIds: [id], suggestions: [] }],
  });

  await owner.data("DELETE", "/account", { confirmation: PASSWORD });
  expect(shop.storedFiles(backId)).toEqual([]);
  expect(await shop.withDb((db) => db.$count(albums, eq(albums.id, album.id)))).toBe(0);
});

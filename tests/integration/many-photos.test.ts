import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect, test } from "vitest";
import { idsOf } from "@/lib/domain/lists";
import type { ManyOutcome } from "@/lib/domain/replies/many";
import { FakeGemini } from "../fakes/hosted-models";
import type { Client } from "../harness/client";
import { copyPhoto } from "../harness/history";
import { Shop } from "../harness/shop";
import { waitFor } from "../harness/wait";

const gemini = new FakeGemini();
let shop: Shop;

beforeAll(async () => {
  await gemini.start();
  shop = await Shop.start({
    ...gemini.variables,
    HOSTED_DAILY_ACCOUNT_LIMIT: "1",
    OPEN_ARTIST_JOB_LIMIT: "2",
  });
});

afterAll(async () => {
  await shop.stop();
  gemini.stop();
});

async function startBox(count: number, change?: Parameters<typeof copyPhoto>[3]) {
  const owner = await shop.register();
  return { owner, ids: await copyPhoto(shop, await owner.restore(), count, change) };
}

const act = (client: Client, action: string, ids: string[], fields = {}): Promise<ManyOutcome> =>
  client.data("POST", `/photos/many/${action}`, { ids, ...fields });
const read = (client: Client, ids: string[]) => client.data("POST", "/photos/many/read", { ids });

test("someone else's photo looks like none, also to an admin, and stays as it was", async () => {
  const { owner, ids } = await startBox(1);
  const before = await read(owner, ids);
  for (const other of [await shop.register(), await shop.admin()]) {
    const { id: albumId } = await other.data("POST", "/albums", { title: "Mine" });
    for (const action of ["rebuild", "artist", "caption", "album", "delete"])
      expect(await act(other, action, ids, { albumId, caption: { title: "Mine" } })).toEqual({
        done: [],
        refused: [{ id: ids[0], code: "not_found", message: "Restoration not found" }],
      });
    expect(await read(other, ids)).toEqual([]);
  }
  expect((await act(await shop.register(), "retry", ids)).done).toEqual([]);
  expect(await read(owner, ids)).toEqual(before);
});

test("a request that is wrong as a whole is refused with its cause", async () => {
  const { owner, ids } = await startBox(1);
  const tooMany = Array.from({ length: 201 }, () => randomUUID());
  for (const [action, body, message] of [
    ["delete", { ids: [] }, "at least one photo"],
    ["delete", { ids: tooMany }, "at most 200 photos"],
    ["delete", { ids: [...ids, "x"] }, "not a valid id"],
    ["caption", { ids, caption: { title: " ", people: [] } }, "at least one field"],
    ["caption", { ids, caption: { date: "soon" } }, "Date must be"],
    ["album", { ids, albumId: randomUUID() }, "Album not found"],
  ] as const)
    expect((await owner.call("POST", `/photos/many/${action}`, body)).message).toContain(message);
  expect(await read(owner, ids)).toHaveLength(1);
});

test("one caption changes only what is filled in, and adds its people", async () => {
  const { owner, ids } = await startBox(3);
  const crowd = Array.from({ length: 30 }, (_, index) => `Cousin ${index}`);
  await owner.data("PATCH", `/captions/${ids[0]}`, { title: "Picnic", people: ["Tom", "Ada"] });
  await owner.data("PATCH", `/captions/${ids[2]}`, { people: crowd });

  const caption = { title: "", place: "Leeds", people: ["ada", "Rose"] };
  for (let round = 0; round < 2; round++)
    expect(await act(owner, "caption", [...ids, ids[0].toUpperCase()], { caption })).toMatchObject({
      done: ids.slice(0, 2),
      refused: [{ id: ids[2], message: "This photo would name more than 30 people." }],
    });
  expect(await read(owner, ids)).toMatchObject([
    { caption: { title: "Picnic", place: "Leeds", people: ["Tom", "Ada", "Rose"] } },
    { caption: { title: "", place: "Leeds", people: ["ada", "Rose"] } },
    { caption: { place: "", people: crowd } },
  ]);
});

test("200 photos are filed in the order given, and a repeat adds none", async () => {
  const { owner, ids } = await startBox(200);
  const { id: albumId } = await owner.data("POST", "/albums", { title: "The box" });
  ids.reverse();
  expect(await act(owner, "album", ids, { albumId })).toEqual({ done: ids, refused: [] });
  expect((await act(owner, "album", ids.slice(0, 2), { albumId })).done).toHaveLength(2);
  expect(idsOf((await owner.data("GET", `/albums/${albumId}`)).photos)).toEqual(ids);
});

test("photos go to an artist with one note as far as there is room, and only once", async () => {
  const { owner, ids } = await startBox(3);
  for (let round = 0; round < 2; round++)
    expect(await act(owner, "artist", ids, { note: "Keep the hats" })).toMatchObject({
      done: ids.slice(0, 2),
      refused: [{ id: ids[2], code: "rate_limited" }],
    });
  const history: { mode: string }[] = await owner.data("GET", "/photos/history");
  const job = { restorationNote: "Keep the hats" };
  expect(history.filter(({ mode }) => mode === "human")).toMatchObject([job, job]);
  const { handedOverIds, artistJobs } = await owner.data("GET", `/photos/batch/${ids[2]}/work`);
  expect(handedOverIds.toSorted()).toEqual(ids.slice(0, 2).toSorted());
  expect(artistJobs).toMatchObject([{ status: "uploaded" }, { status: "uploaded" }]);
});

test("rebuilds stay within the day's budget, and a repeat pays for none", async () => {
  const { owner, ids } = await startBox(2);
  const terms = () => owner.data("GET", "/photos/many/rebuild");
  expect(await terms()).toEqual({ provider: "Google Gemini", remaining: 1 });
  expect(await act(owner, "rebuild", ids)).toMatchObject({
    done: [ids[0]],
    refused: [{ id: ids[1], code: "rate_limited" }],
  });
  expect((await terms()).remaining).toBe(0);
  await waitFor("the rebuild to end", async () => {
    const { rebuildingIds } = await owner.data("GET", `/photos/batch/${ids[1]}/work`);
    return rebuildingIds.length === 0;
  });
  expect((await read(owner, [ids[0]]))[0].resultSizes).toHaveProperty("rebuilt");

  expect((await act(owner, "rebuild", [ids[0]])).refused[0].message).toContain("sent before");
  expect(gemini.billed).toHaveLength(1);
});

test("deleting passes over a photo that is being restored, and empties the cart of the rest", async () => {
  const { owner, ids } = await startBox(3, (_, index) =>
    index === 1 ? { mode: "human", status: "processing" } : {},
  );
  await owner.data("POST", "/cart/add", { restorationId: ids[2] });
  expect(await act(owner, "delete", ids)).toMatchObject({
    done: [ids[0], ids[2]],
    refused: [{ id: ids[1], message: expect.stringContaining("is being restored") }],
  });
  expect(idsOf(await read(owner, ids))).toEqual([ids[1]]);
  expect((await owner.data("GET", "/cart")).items).toEqual([]);
});

test("the owner's actions on many are audited once for each photo, also when repeated", async () => {
  const { owner, ids } = await startBox(2);
  const admin = await shop.admin();
  const manage = (action: string, body: object): Promise<ManyOutcome> =>
    admin.data("POST", `/admin/restorations/many/${action}`, body);

  for (let round = 0; round < 2; round++)
    expect((await manage("status", { ids, status: "error", error: "Blurred" })).done).toEqual(ids);
  expect((await manage("retry", { ids: [ids[0]] })).done).toEqual([ids[0]]);
  expect((await act(owner, "retry", [ids[1]])).done).toEqual([ids[1]]);
  for (const id of ids) expect((await owner.jobEnd(id)).status).toBe("completed");
  expect(await manage("retry", { ids })).toMatchObject({ done: [], refused: [{}, {}] });
  expect((await manage("delete", { ids })).done).toEqual(ids);
  expect((await manage("delete", { ids })).done).toEqual([]);

  const actionsOn = async (id: string) => {
    const { entries } = await admin.succeed("GET", `/admin/audit?subjectId=${id}`);
    return entries.map(({ action }: { action: string }) => action.replace("restoration.", ""));
  };
  expect(await actionsOn(ids[0])).toEqual(["delete", "retry", "status"]);
  expect(await actionsOn(ids[1])).toEqual(["delete", "status"]);
});

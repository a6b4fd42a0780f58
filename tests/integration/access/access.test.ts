/* eslint-disable @typescript-eslint/no-explicit-any -- the OpenAPI document is read as plain JSON */
import { eq, sql } from "drizzle-orm";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { users } from "@/db/schema";
import { startGuest } from "@/tests/harness/guests";
import { makeSharedAlbum } from "@/tests/harness/albums";
import { FakeGoogle } from "../../fakes/google";
import type { Client } from "../../harness/client";
import { Shop } from "../../harness/shop";
import { GUEST_ROUTES } from "./guest-routes";
import { routesInApp } from "./route-files";
import { type AccessRequest, type CallerName, CALLERS, type Subject } from "./rule";
import { RULES } from "./rules";

let google: FakeGoogle;
let shop: Shop;
let openApi: any;
let callers: Record<CallerName, Client>;
let subjects: { paid: Subject; unpaid: Subject; guest: Subject };

async function makeSubject(admin: Client, isPaid: boolean): Promise<Subject> {
  const owner = await shop.register();
  const photoId = await owner.restore();
  const order = isPaid ? await owner.buy(photoId) : (await owner.checkOut(photoId)).order;
  return { shop, admin, owner, photoId, orderId: order.id, isPaid };
}

async function makeGuestSubject(admin: Client): Promise<Subject> {
  const owner = await startGuest(shop);
  const photoId = await owner.restore();
  return { shop, admin, owner, photoId, orderId: crypto.randomUUID(), isPaid: false };
}

/** A rule may set its request up with more photos than a guest may have, or with an artist's job. */
async function beyondGuestLimits<Result>({ owner }: Subject, work: () => Promise<Result>) {
  const become = (role: "user" | "guest") =>
    shop.withDb((db) => db.update(users).set({ role }).where(eq(users.id, owner.id)));
  await become("user");
  return work().finally(() => become("guest"));
}

beforeAll(async () => {
  google = await new FakeGoogle().start();
  shop = await Shop.start({ ...google.variables, OPEN_ARTIST_JOB_LIMIT: "100" });
  const [admin, deactivated, otherCustomer, artist] = await Promise.all([
    shop.admin(),
    shop.register(),
    shop.register(),
    shop.register(),
  ]);
  await shop.withDb(async (db) => {
    await db.update(users).set({ isActive: false }).where(eq(users.id, deactivated.id));
    await db
      .update(users)
      .set({ role: sql`'artist'` })
      .where(eq(users.id, artist.id));
  });
  subjects = {
    paid: await makeSubject(admin, true),
    unpaid: await makeSubject(admin, false),
    guest: await makeGuestSubject(admin),
  };
  const owners = { paidOwner: subjects.paid.owner, unpaidOwner: subjects.unpaid.owner };
  const relative = await shop.register();
  const { shared } = await makeSharedAlbum(subjects.paid.owner, [subjects.paid.photoId]);
  await relative.data("POST", `${shared}/join`);
  callers = {
    visitor: shop.visitor(),
    deactivated,
    guest: await startGuest(shop),
    otherCustomer,
    relative,
    artist,
    admin,
    ...owners,
  };
  openApi = await (await shop.visitor().fetch("GET", "/openapi.json")).json();
});

afterAll(() => Promise.all([shop?.stop(), google?.stop()]));

function operationOf(route: string) {
  const [method, path] = route.split(" ");
  return openApi.paths[`/api${path}`][method.toLowerCase()];
}

function send(client: Client, route: string, { params, query, body }: AccessRequest) {
  const [method, template] = route.split(" ");
  const path = template.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(params![name]));
  return client.fetch(
    method,
    `${path}?${new URLSearchParams(query)}`,
    method === "GET" ? undefined : body,
  );
}

const checkers = new Map<object, z.ZodType>();

function checkerOf(schema: object) {
  if (!checkers.has(schema)) checkers.set(schema, z.fromJSONSchema(schema));
  return checkers.get(schema)!;
}

async function checkReply(route: string, response: Response) {
  const text = await response.text();
  const described =
    response.status < 400
      ? operationOf(route).responses[response.status]
      : openApi.components.responses.Error;
  expect(described, `${route} answered an undocumented ${response.status}`).toBeDefined();

  const [mediaType, media] = Object.entries<any>(described.content ?? {})[0] ?? [];
  if (mediaType) expect(response.headers.get("content-type")).toContain(mediaType.replace("*", ""));
  if (media?.schema) checkerOf(media.schema).parse(JSON.parse(text));

  expect(text).not.toMatch(/scrypt\$|passwordHash|photos\/[0-9a-f-]{36}\/(v\d|original-)/);
  expect(text).not.toContain(shop.dataDir);
}

test("every route is in this table and in the API document", () => {
  const documented = Object.entries<object>(openApi.paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path.replace("/api", "")}`),
  );
  expect(Object.keys(RULES).sort()).toEqual(routesInApp().sort());
  expect(documented.sort()).toEqual(routesInApp().sort());
});

test("guests are admitted only where this table says so", () => {
  const admitting = Object.keys(RULES).filter(
    (route) => operationOf(route)["x-access"] === "guest",
  );
  expect(admitting.sort()).toEqual(GUEST_ROUTES.toSorted());
});

describe("each caller gets what the table says, in the documented shape", () => {
  test.each(Object.keys(RULES))("%s", async (route) => {
    const { request, expects } = RULES[route];
    const requestFor = async (subject: Subject) => {
      const made = (await request?.(subject)) ?? {};
      return { ...made, params: { id: subject.photoId, ...made.params } };
    };
    const [ofPaid, ofUnpaid] = [await requestFor(subjects.paid), await requestFor(subjects.unpaid)];

    const statuses: Record<string, number> = {};
    for (const caller of CALLERS) {
      const response = await send(
        callers[caller],
        route,
        caller === "unpaidOwner" ? ofUnpaid : ofPaid,
      );
      statuses[caller] = response.status;
      await checkReply(route, response);
    }
    const admitsGuests = GUEST_ROUTES.includes(route);
    expect(statuses).toEqual(admitsGuests ? { ...expects, guest: expects.otherCustomer } : expects);
    if (!admitsGuests) return;

    const ofGuest = await beyondGuestLimits(subjects.guest, () => requestFor(subjects.guest));
    const onGuestsThings = [];
    for (const client of [
      callers.visitor,
      callers.guest,
      callers.otherCustomer,
      subjects.guest.owner,
    ]) {
      const response = await send(client, route, ofGuest);
      onGuestsThings.push(response.status);
      await checkReply(route, response);
    }
    expect(onGuestsThings).toEqual([
      401,
      expects.otherCustomer,
      expects.otherCustomer,
      expects.unpaidOwner,
    ]);
  });
});

describe("malformed requests are refused and never crash a route", () => {
  const oddText = fc.constantFrom(
    "",
    " ",
    "\0",
    "%",
    "'; --",
    "\ud800",
    "-1",
    "1e99",
    "NaN",
    "__proto__",
    "x".repeat(3000),
  );
  const oddValue = fc.oneof(oddText, fc.jsonValue({ maxDepth: 2 }));
  const objectWith = (names: string[], value: fc.Arbitrary<any>) =>
    fc.record(Object.fromEntries(names.map((name) => [name, value])), { requiredKeys: [] });

  let admin: Client;
  let photoId: string;
  beforeAll(async () => {
    admin = await shop.admin();
    photoId = await admin.restore();
  });

  test.each(Object.keys(RULES))("%s", async (route) => {
    const { parameters, requestBody } = operationOf(route);
    const namesIn = (place: string) =>
      parameters.filter((parameter: any) => parameter.in === place).map(({ name }: any) => name);
    const fields = Object.keys(requestBody?.content["application/json"].schema.properties ?? {});
    const pathPart = fc.constantFrom(photoId, photoId, crypto.randomUUID(), "null", "a'b", "\0");
    const requests = fc.record({
      params: fc.record(
        Object.fromEntries(namesIn("path").map((name: string) => [name, pathPart])),
      ),
      query: objectWith(namesIn("query"), oddText),
      body: fc.oneof(objectWith(fields, oddValue), objectWith(fields, oddText), oddValue),
    });

    // A visitor signs out, so that the admin stays signed in for the other routes.
    const client = route === "POST /auth/logout" ? shop.visitor() : admin;
    for (const request of fc.sample(requests, {
      seed: 1839,
      numRuns: parameters.length + fields.length > 0 ? 20 : 1,
    })) {
      const response = await send(client, route, request as AccessRequest);
      await response.body?.cancel();
      expect(response.status, JSON.stringify(request).slice(0, 500)).toBeLessThan(500);
    }
  });
});

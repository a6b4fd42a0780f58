// `npm run bench -- faults`: customers buy while processes are killed and each service fails in turn.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import type { Client } from "@/tests/harness/client";
import { ADDRESS } from "@/tests/harness/photos";
import { type Cluster, startCluster } from "./cluster";
import { describeMachine } from "./measure";

const CUSTOMERS = 10;
/** Each round restores four photos and makes two purchases: the photos, then a print. */
const ROUNDS = 5;
const OUTAGE = 4000;

/** What a patient customer does about an error. */
async function persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 400) throw error;
      await sleep(700);
    }
  }
}

async function restore(customer: Client) {
  const headers = { "Idempotency-Key": crypto.randomUUID() };
  const id = await persist(() => customer.upload({ headers }));
  await persist(async () => {
    const { status, error } = await customer.data("GET", `/photos/status/${id}`);
    if (status === "error" && error) await customer.data("POST", `/photos/retry/${id}`);
    assert.equal(status, "completed");
  });
  return id;
}

/** The webhook is sent once and may be lost. The customer only watches the order. */
async function payForCart({ stripe, url }: Cluster, customer: Client) {
  const { sessionId, order } = await persist(() => customer.checkOut());
  await stripe.payAndNotify(url, sessionId).catch(() => {});
  await persist(async () =>
    assert.equal((await customer.data("GET", `/orders/${order.id}`)).status, "paid"),
  );
}

async function shop(cluster: Cluster, customer: Client) {
  /** Looks at the cart first, since a request that failed may still have arrived. */
  const addOnce = (list: string, path: string, restorationId: string, fields = {}) =>
    persist(async () => {
      const lines: { restorationId: string }[] = (await customer.data("GET", "/cart"))[list];
      if (!lines.some((line) => line.restorationId === restorationId))
        await customer.data("POST", path, { restorationId, ...fields });
    });

  for (let round = 0; round < ROUNDS; round++) {
    const ids = await Promise.all([1, 2, 3, 4].map(() => restore(customer)));
    for (const id of ids) await addOnce("items", "/cart/add", id);
    await payForCart(cluster, customer);
    await addOnce("printItems", "/cart/print", ids[0], {
      productSku: "GLOBAL-PHO-4X6",
      copies: 1,
      ...ADDRESS,
    });
    await payForCart(cluster, customer);
  }
}

/** Ages unfinished work instead of waiting the minutes after which the sweep takes it up. */
async function sweep({ sql, inngest }: Cluster) {
  for (const table of ["restorations", "orders", "print_orders", "mails"]) {
    // It may lose a deadlock against the shop, and is then left to the next sweep.
    await sql`update ${sql(table)} set updated_at = now() - interval '1 day' where updated_at < now() - interval '5 seconds'`.catch(
      () => {},
    );
  }
  await inngest.runCron();
}

async function causeTrouble(cluster: Cluster, isOver: () => boolean) {
  const { databaseSwitch, blob, stripe, lab, shops } = cluster;
  const services = [databaseSwitch, blob, stripe, lab];
  const pauses = fc.sample(fc.integer({ min: 1000, max: 6000 }), { seed: 1839, numRuns: 1000 });
  let rounds = 0;
  for (; !isOver(); rounds++) {
    await sleep(pauses[rounds]);
    await shops[pauses[rounds] % 2].restart();
    const service = services[rounds % services.length];
    service.isDown = true;
    await sleep(OUTAGE);
    service.isDown = false;
    await sweep(cluster);
    await sleep(OUTAGE);
  }
  return rounds;
}

async function checkBooks(cluster: Cluster) {
  const { sql, lab, stripe, blob } = cluster;
  await sql`update folder_removals set due_at = now()`;
  await persist(async () => {
    await sweep(cluster);
    assert.equal((await sql`select id from print_orders where status <> 'submitted'`).length, 0);
  });

  const photos = await sql`select id, status, paid_order_id from restorations`;
  assert.equal(photos.length, CUSTOMERS * ROUNDS * 4);
  assert.ok(photos.every((photo) => photo.status === "completed" && photo.paid_order_id));

  const payments = [...stripe.sessions.values()].filter(
    (session) => session.payment_status === "paid",
  );
  const settled = await sql`select session_id from orders where status = 'paid'`;
  assert.deepEqual(
    settled.map((order) => order.session_id).sort(),
    payments.map(({ id }) => id).sort(),
  );
  assert.equal(
    (await sql`select id from mails where subject like 'Your receipt%'`).length,
    payments.length,
  );
  assert.deepEqual([payments.length, stripe.refunds.length], [CUSTOMERS * ROUNDS * 2, 0]);

  const parcels = await sql`select id from print_orders`;
  assert.deepEqual(
    lab.orders.map((order) => order.idempotencyKey).sort(),
    parcels.map(({ id }) => `${id}-1`).sort(),
  );
  assert.equal(parcels.length, CUSTOMERS * ROUNDS);

  const owners = new Set([...photos, ...parcels].map(({ id }) => id));
  assert.deepEqual(
    blob.keys().filter((key) => !owners.has(key.split("/")[1])),
    [],
  );
  console.log(
    `${photos.length} photos completed, ${payments.length} payments settled once, ${parcels.length} prints sent once, no orphaned file`,
  );
}

console.log(describeMachine());
const cluster = await startCluster();
let isOver = false;
try {
  const customers = await Promise.all(Array.from({ length: CUSTOMERS }, cluster.register));
  const trouble = causeTrouble(cluster, () => isOver);
  await Promise.all(customers.map((customer) => shop(cluster, customer))).finally(
    () => (isOver = true),
  );
  console.log(`${await trouble} kills and as many outages of ${OUTAGE / 1000} s`);
  await checkBooks(cluster);
} finally {
  await cluster.stop();
}

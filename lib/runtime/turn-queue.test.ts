import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { TurnQueue } from "./turn-queue";

async function orderOf(arrivals: string[], capacity: number) {
  const queue = new TurnQueue(capacity);
  const order: string[] = [];
  let [running, most] = [0, 0];
  const work = (lane: string) => async () => {
    order.push(lane);
    most = Math.max(most, ++running);
    await nextTurn();
    running--;
  };
  await Promise.all(arrivals.map((lane) => queue.run(lane, work(lane))));
  return { order, most };
}

test("a late arrival waits for one piece of each other lane", async () => {
  expect((await orderOf([..."AAAABBC"], 1)).order.join("")).toBe("ABCABAA");
});

test("all work is done, and never more at once than allowed", async () => {
  const arrivals = fc.array(fc.constantFrom(..."ABC"), { maxLength: 20 });
  const property = fc.asyncProperty(
    arrivals,
    fc.integer({ min: 1, max: 3 }),
    async (lanes, capacity) => {
      const { order, most } = await orderOf(lanes, capacity);
      expect(order.toSorted()).toEqual(lanes.toSorted());
      expect(most).toBe(Math.min(capacity, lanes.length));
    },
  );
  await fc.assert(property, { seed: 1839, numRuns: 100 });
});

test("work that fails or gives up leaves the queue to the rest", async () => {
  const queue = new TurnQueue(1);
  const giveUp = new AbortController();
  const outcomes = Promise.allSettled([
    queue.run("A", () => Promise.reject("failed")),
    queue.run("B", async () => "ran", giveUp.signal),
    queue.run("B", async () => "ran"),
  ]);
  giveUp.abort("gave up");
  expect(await outcomes).toMatchObject([
    { reason: "failed" },
    { reason: "gave up" },
    { value: "ran" },
  ]);
});

test("with one piece a lane, a lane that is stuck leaves the other turn to the rest", async () => {
  const queue = new TurnQueue(2, { isOnePerLane: true });
  const order: string[] = [];
  let release = () => {};
  const stuck = queue.run("A", () => new Promise<void>((resolve) => (release = resolve)));
  const [second, ...others] = [..."ABB"].map((lane) =>
    queue.run(lane, async () => order.push(lane)),
  );
  await Promise.all(others);
  release();
  await Promise.all([stuck, second]);
  expect(order.join("")).toBe("BBA");
});

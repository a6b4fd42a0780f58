import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { InProcessRunner } from "./in-process-runner";

function runnerThatNotes(started: string[]) {
  const runner = new InProcessRunner();
  const run = async (id: string) => void (started.push(id), await sleep(2));
  const names = ["restore-photo", "make-full-size"] as const;
  runner.register(
    names.map((name) => ({
      name,
      retries: 0,
      concurrency: 1,
      isHeavy: true,
      steps: [{ name: "work", run }],
    })),
  );
  return runner;
}

test("a guest's job starts only when no customer's heavy job is left", async () => {
  const started: string[] = [];
  const runner = runnerThatNotes(started);
  runner.send({ name: "restore-photo", id: "customer 1", queueKey: "a" });
  runner.send({ name: "restore-photo", id: "guest 1", isForGuest: true });
  runner.send({ name: "restore-photo", id: "guest 2", isForGuest: true });
  runner.send({ name: "restore-photo", id: "customer 2", queueKey: "a" });
  for (const id of ["download 1", "download 2", "download 3"])
    runner.send({ name: "make-full-size", id });

  await vi.waitFor(() => expect(started).toHaveLength(7));
  expect(started.slice(-2)).toEqual(["guest 1", "guest 2"]);
});

test("a guest who signs in no longer waits behind the others", async () => {
  const started: string[] = [];
  const runner = runnerThatNotes(started);
  runner.send({ name: "restore-photo", id: "customer" });
  for (const id of ["stays a guest", "signs in"])
    runner.send({ name: "restore-photo", id, isForGuest: true });
  runner.send({ name: "restore-photo", id: "signs in" });

  await vi.waitFor(() => expect(started).toContain("stays a guest"));
  expect(started.slice(0, 3)).toEqual(["customer", "signs in", "stays a guest"]);
});

test("a job that someone waits for goes before its owner's others, and takes no other's turn", async () => {
  const started: string[] = [];
  const runner = runnerThatNotes(started);
  for (const id of ["a1", "a2", "a3", "b1"])
    runner.send({ name: "make-full-size", id, queueKey: id[0] });
  await Promise.resolve();
  runner.send({ name: "make-full-size", id: "a3", queueKey: "a", isAwaited: true });

  await vi.waitFor(() => expect(started).toEqual(["a1", "b1", "a3", "a2"]));
});

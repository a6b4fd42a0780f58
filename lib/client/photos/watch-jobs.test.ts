import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { watchJobs } from "./watch-jobs";

const JOB = { jobId: "a", status: "processing", progress: 40, error: null };

let streams: FakeEventSource[];

class FakeEventSource extends EventTarget {
  readonly openedAt = Date.now();
  close = vi.fn();

  constructor() {
    super();
    streams.push(this);
  }

  fail() {
    this.dispatchEvent(new Event("error"));
  }

  send(name: string, data: object) {
    this.dispatchEvent(new MessageEvent(name, { data: JSON.stringify(data) }));
  }
}

const fetch = vi.fn();
const watcher = { onUpdate: vi.fn(), onConnectionError: vi.fn() };

beforeEach(() => {
  streams = [];
  vi.useFakeTimers({ now: 0 });
  vi.stubGlobal("EventSource", FakeEventSource);
  vi.stubGlobal("fetch", fetch);
  fetch.mockImplementation(async () => Response.json({ success: true, data: JOB }));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.resetAllMocks();
});

/** Fails each new stream at once, and gives the pause before the next one. */
async function pausesAfterFailures(count: number) {
  const pauses = [];
  for (let failure = 0; failure < count; failure++) {
    const [failedAt, before] = [Date.now(), streams.length];
    streams[before - 1].fail();
    while (streams.length === before && Date.now() - failedAt < 60_000)
      await vi.advanceTimersByTimeAsync(1000);
    pauses.push(streams[before] ? streams[before].openedAt - failedAt : "never");
  }
  return pauses;
}

test("polling asks about each job at once and every 2 s, until the stream speaks", async () => {
  watchJobs(["a", "b"], watcher);
  await vi.advanceTimersByTimeAsync(1999);
  expect(fetch.mock.calls.map(([path]) => path)).toEqual([
    "/api/photos/status/a",
    "/api/photos/status/b",
  ]);
  await vi.advanceTimersByTimeAsync(1);
  expect(fetch).toHaveBeenCalledTimes(4);

  streams[0].send("job_progress_update", { jobId: "a", progress: 70 });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(fetch).toHaveBeenCalledTimes(4);
  expect(watcher.onUpdate).toHaveBeenLastCalledWith({ jobId: "a", progress: 70 });
});

test("a stream is opened again five times, with a doubling pause", async () => {
  watchJobs(["a"], watcher);
  expect(await pausesAfterFailures(6)).toEqual([1000, 2000, 4000, 8000, 16_000, "never"]);
  expect(watcher.onConnectionError).toHaveBeenLastCalledWith(null);
});

test("an event resets the pause", async () => {
  watchJobs(["a"], watcher);
  await pausesAfterFailures(3);
  streams[3].send("job_status_update", JOB);
  expect(await pausesAfterFailures(1)).toEqual([1000]);
});

test("a stream that stays silent for 20 s is given up", async () => {
  watchJobs(["a"], watcher);
  await vi.advanceTimersByTimeAsync(19_999);
  expect(streams[0].close).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(streams[0].close).toHaveBeenCalled();
});

test("an error shows only while polling fails too", async () => {
  fetch.mockRejectedValue(new TypeError("offline"));
  watchJobs(["a"], watcher);
  await vi.advanceTimersByTimeAsync(0);
  expect(watcher.onConnectionError).toHaveBeenLastCalledWith("Failed to get processing status");
  await pausesAfterFailures(6);
  expect(watcher.onConnectionError).toHaveBeenLastCalledWith(
    "Unable to connect to server. Please refresh the page.",
  );
});

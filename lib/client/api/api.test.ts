import { afterEach, expect, test, vi } from "vitest";
import { messageOf } from "@/lib/domain/errors";
import { api, ApiError, checkDownload } from "./api";
import { describeAddError } from "@/lib/client/cart/cart-queries";
import { addLayer } from "@/lib/client/guards/layers";
import { makeQueryClient } from "./query-client";
import { onSignInOffer } from "@/lib/client/account/sign-in-offer";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test.each([
  ["No such photo", async () => Response.json({ message: "No such photo" }, { status: 404 })],
  ["Server error occurred", async () => new Response("<h1>Bad gateway</h1>", { status: 502 })],
  ["Network error - please check your connection", () => Promise.reject(new TypeError())],
])("a failed request says: %s", async (message, fetch) => {
  vi.stubGlobal("fetch", fetch);
  await expect(api("GET /cart")).rejects.toThrow(message);
});

test("anything else is an unexpected error", () => {
  expect(messageOf(undefined)).toBe("An unexpected error occurred");
});

test("an ended login leaves the page only when no work would be lost", async () => {
  vi.useFakeTimers();
  const [assign, offer] = [vi.fn(), vi.fn()];
  vi.stubGlobal("location", { pathname: "/history", search: "", assign });
  vi.stubGlobal("fetch", async () => Response.json({ code: "unauthenticated" }, { status: 401 }));
  const stopOffering = onSignInOffer(offer);
  const closeForm = addLayer({ onBack() {}, hasWork: () => true });

  for (let poll = 0; poll < 3; poll++) await expect(api("GET /cart")).rejects.toThrow("signed out");
  expect(offer).toHaveBeenCalledTimes(1);
  await expect(api("DELETE /cart")).rejects.toThrow("signed out");
  expect(offer).toHaveBeenCalledTimes(2);
  expect(assign).not.toHaveBeenCalled();

  closeForm();
  stopOffering();
  await expect(api("GET /cart")).rejects.toThrow();
  expect(assign).toHaveBeenCalledWith("/login?next=%2Fhistory&ended=true");
});

test("a request may take 30 s", async () => {
  const timeout = vi.spyOn(AbortSignal, "timeout");
  vi.stubGlobal("fetch", async () => Response.json({ success: true }));
  await api("GET /cart");
  expect(timeout).toHaveBeenCalledWith(30_000);
});

test.each([
  [new ApiError("", 409, "already_in_cart"), "This restoration is already in your cart"],
  [
    new ApiError("", 409, "already_paid"),
    "This restoration has already been paid for and cannot be added to cart",
  ],
  [new ApiError("", 500), "Failed to add item to cart. Please try again."],
])("the cart explains refusal %#", (error, message) => {
  expect(describeAddError(error)).toBe(message);
});

test.each([
  [500, [0, 1000, 3000, 7000]],
  [404, [0]],
])("a read that meets a %i is tried at %j ms, and kept for 5 minutes", async (status, times) => {
  vi.useFakeTimers({ now: 0 });
  const tries: number[] = [];
  const client = makeQueryClient();
  const reading = client.prefetchQuery({
    queryKey: ["cart"],
    queryFn() {
      tries.push(Date.now());
      throw new ApiError("", status);
    },
  });
  await vi.advanceTimersByTimeAsync(60_000);
  await reading;
  expect(tries).toEqual(times);
  expect(client.getQueryCache().find({ queryKey: ["cart"] })?.gcTime).toBe(300_000);
});

test("a download is asked for until its files are made, but not after any other refusal", async () => {
  vi.useFakeTimers();
  const notReady = (headers = {}) =>
    Response.json({ code: "not_ready", message: "Not yet" }, { status: 409, headers });
  const zip = new Response("A ZIP", { headers: { "X-Missing-Files": "1" } });
  const replies = [notReady({ "Retry-After": "10" }), zip, notReady()];
  const asked: string[] = [];
  vi.stubGlobal("fetch", async (url: string) => {
    asked.push(url);
    return replies.shift();
  });

  const [checked] = await Promise.all([checkDownload("/api/zip"), vi.runAllTimersAsync()]);
  expect(asked).toEqual(["/api/zip?wait=20", "/api/zip?again=true&wait=20"]);
  expect(checked).toEqual({ url: "/api/zip?again=true", missingCount: 1 });
  await expect(checkDownload("/api/zip")).rejects.toThrow("Not yet");
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseSettings } from "./parse-settings";
import { variablesSchema } from "./variables";

const STRIPE = {
  STRIPE_SECRET_KEY: "sk_test_1",
  STRIPE_PUBLISHABLE_KEY: "pk_test_1",
  STRIPE_WEBHOOK_SECRET: "whsec_1",
};

test("with nothing set, the shop is local and listens on loopback only", () => {
  expect(parseSettings({ LISTEN_HOST: "0.0.0.0", DATABASE_URL: " " })).toMatchObject({
    isLocal: true,
    listen: { host: "127.0.0.1" },
    databaseUrl: null,
  });
});

test("a limit that the owner has set holds for confirmed accounts too, unless they have their own", () => {
  const limitsOf = (variables: Record<string, string>) => {
    const { limits } = parseSettings(variables);
    return [limits.dailyUnpaidAi, limits.confirmedDailyUnpaidAi, limits.confirmedOpenArtistJobs];
  };
  const own = { DAILY_UNPAID_AI_LIMIT: "5", OPEN_ARTIST_JOB_LIMIT: "2" };
  expect(limitsOf({})).toEqual([50, 300, 200]);
  expect(limitsOf(own)).toEqual([5, 5, 2]);
  expect(limitsOf({ ...own, CONFIRMED_DAILY_UNPAID_AI_LIMIT: "80" })).toEqual([5, 80, 2]);
});

test.each([
  [
    { VERCEL: "1", APP_URL: "http://localhost:3000" },
    /DATABASE_URL is missing[^]*INNGEST_SIGNING_KEY[^]*BLOB_STORE_ID.*BLOB_READ_WRITE_TOKEN/,
  ],
  [{ BLOB_STORE_ID: "store_1" }, /BLOB_READ_WRITE_TOKEN is missing: outside Vercel/],
  [{ APP_URL: "https://localhost.example.com" }, /AUTH_SECRET is missing/],
  [
    { STRIPE_SECRET_KEY: "sk_test_1" },
    /STRIPE_WEBHOOK_SECRET is missing: it goes with STRIPE_SECRET_KEY/,
  ],
  [
    { PORT: "http", SHIPPING_SURCHARGES: "Mars:3" },
    /PORT: must be a whole number[^]*SHIPPING_SURCHARGES: must look like/,
  ],
  [
    { ...STRIPE, PRODIGI_API_KEY: "key", PRODIGI_API_URL: "https://api.prodigi.com/v4.0" },
    /payments are tests/,
  ],
])("%j is refused with its causes", (variables, causes) => {
  expect(() => parseSettings(variables)).toThrow(causes);
});

test("test payments go to the lab's sandbox", () => {
  expect(parseSettings({ ...STRIPE, PRODIGI_API_KEY: "key" }).prodigi).toMatchObject({
    isLive: false,
  });
});

test("Blob takes a store's id, and prefers a token where both are given", () => {
  const oidc = { BLOB_STORE_ID: "store_1", VERCEL_OIDC_TOKEN: "jwt" };
  expect(parseSettings(oidc).blob?.credentials).toEqual({ storeId: "store_1" });
  expect(parseSettings({ ...oidc, BLOB_READ_WRITE_TOKEN: "rw" }).blob?.credentials).toEqual({
    token: "rw",
  });
  expect(() => parseSettings({ VERCEL: "1", BLOB_STORE_ID: "store_1" })).toThrow(/^(?![^]*BLOB)/);
});

test(".env.example shows every setting", () => {
  const example = readFileSync(".env.example", "utf8");
  const names = Object.keys(variablesSchema.shape).filter((name) => name !== "VERCEL");
  expect(names.filter((name) => !example.includes(`# ${name}=`))).toEqual([]);
});

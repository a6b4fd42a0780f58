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

test.each([
  [
    { VERCEL: "1", APP_URL: "http://localhost:3000" },
    /DATABASE_URL is missing[^]*BLOB_READ_WRITE_TOKEN[^]*INNGEST_SIGNING_KEY/,
  ],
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

test(".env.example shows every setting", () => {
  const example = readFileSync(".env.example", "utf8");
  const names = Object.keys(variablesSchema.shape).filter((name) => name !== "VERCEL");
  expect(names.filter((name) => !example.includes(`# ${name}=`))).toEqual([]);
});

import { randomUUID } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page, type Route } from "@playwright/test";
import { FakeBlob } from "../fakes/blob";
import { FakeGoogle } from "../fakes/google";
import { FakeGemini } from "../fakes/hosted-models";
import { FakeProdigi } from "../fakes/prodigi";
import { LocalSmtp } from "../fakes/smtp";
import { startCappedProxy } from "../harness/capped-proxy";
import type { Client } from "../harness/client";
import { freePort, PASSWORD, Shop } from "../harness/shop";

export { checkAtBothWidths, checkLayout, checkScreen } from "./check-screen";
export { expect };

interface Services {
  gemini: FakeGemini;
  google: FakeGoogle;
  lab: FakeProdigi;
  smtp: LocalSmtp;
  shop: Shop;
  /** Where the browser finds the shop. */
  url: string;
}

/** What Vercel changes: a cap on bodies in front of the shop, and Blob in place of the disk. */
async function startServerlessParts() {
  const port = await freePort();
  const proxy = await startCappedProxy([`http://127.0.0.1:${port}`]);
  const blob = await new FakeBlob().start();
  return {
    url: proxy.url,
    variables: { ...blob.variables, PORT: String(port), APP_URL: proxy.url },
    stop: () => [proxy, blob].forEach((part) => part.stop()),
  };
}

/** Each worker has one shop: the test checkout, with local stand-ins for Google, the lab and mail. */
export const test = base.extend<{ customer: Client; noPageErrors: void }, { services: Services }>({
  services: [
    async ({}, provide, { project }) => {
      const [google, lab, smtp] = await Promise.all([
        new FakeGoogle().start(),
        new FakeProdigi().start(),
        new LocalSmtp().start(),
      ]);
      const gemini = await new FakeGemini().start();
      const serverless = project.metadata.isServerless ? await startServerlessParts() : null;
      const shop = await Shop.start({
        ...serverless?.variables,
        ...gemini.variables,
        ...google.variables,
        ...lab.variables,
        ...smtp.variables,
      });
      await provide({ gemini, google, lab, smtp, shop, url: serverless?.url ?? shop.url });
      await shop.stop();
      serverless?.stop();
      await Promise.all([gemini.stop(), google.stop(), lab.stop(), smtp.stop()]);
    },
    { scope: "worker", timeout: 180_000 },
  ],
  baseURL: ({ services }, provide) => provide(services.url),
  /** A new account that is signed in, both in the browser and for API calls. */
  customer: async ({ services, page }, provide) => {
    const customer = await services.shop.register();
    await signIn(page, customer.email);
    await provide(customer);
  },
  noPageErrors: [
    async ({ page }, provide) => {
      const errors: string[] = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on(
        "console",
        (message) =>
          message.text().includes("Content Security Policy") && errors.push(message.text()),
      );
      await provide();
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export async function signIn(page: Page, email: string) {
  await expect(
    await page.request.post("/api/auth/login", { data: { email, password: PASSWORD } }),
  ).toBeOK();
}

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("button", { name, exact: true });
export const link = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("link", { name, exact: true });
export const heading = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole("heading", { name, exact: true });

export async function fillIn(scope: Page | Locator, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values))
    await scope.getByLabel(label, { exact: true }).fill(value);
}

export async function signInWithForm(page: Page, email: string) {
  await expect(button(page, "Sign In")).toBeEnabled();
  await fillIn(page, { Email: email, Password: PASSWORD });
  await button(page, "Sign In").click();
}

/** Starts on the login page. Returns the new account's address. */
export async function registerInBrowser(page: Page) {
  const email = `${randomUUID()}@example.com`;
  await link(page, "Create an account").click();
  await expect(button(page, "Create Account")).toBeEnabled();
  await fillIn(page, {
    "First name": "Test",
    "Last name": "Customer",
    Email: email,
    Password: PASSWORD,
    "Confirm password": PASSWORD,
  });
  await button(page, "Create Account").click();
  await expect(heading(page, "Upload Your Photos")).toBeVisible();
  return email;
}

export async function choosePhotos(page: Page, files: Record<string, Uint8Array>) {
  const chosen = Object.entries(files).map(([name, bytes]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(bytes),
  }));
  await page.locator("input[type=file]").setInputFiles(chosen);
}

/** From the disk, since Playwright takes many seconds to hand a page large bytes. */
export async function chooseLargePhoto(page: Page, name: string, bytes: Uint8Array) {
  const path = test.info().outputPath(name);
  await writeFile(path, bytes);
  await page.locator("input[type=file]").setInputFiles(path);
}

/** Leaves the page first, which would otherwise notice and go to the login by itself. */
export async function forgetLogin(page: Page) {
  await page.goto("about:blank");
  await page.context().clearCookies();
}

/** A closing dialog steps back off its history entry, which would cancel a page that is loading. */
export async function goToAfterDialog(page: Page, path: string) {
  await page.waitForFunction(() => !history.state?.guardId);
  await page.goto(path);
}

/** How often the uploader asks by itself before it shows a failure. */
export const UPLOAD_TRIES = 3;

/** Stops the next such request on its way, as a slow line would. */
export async function holdRequest(page: Page, url: string) {
  let hold: (route: Route) => void;
  const held = new Promise<Route>((resolve) => (hold = resolve));
  await page.route(url, (route) => hold(route), { times: 1 });
  return { held };
}

export async function download(page: Page, trigger: Locator) {
  const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

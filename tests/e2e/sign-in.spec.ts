import { randomUUID } from "node:crypto";
import { strFromU8, unzipSync } from "fflate";
import type { Page } from "@playwright/test";
import { linkIn } from "../fakes/smtp";
import { PASSWORD } from "../harness/shop";
import {
  button,
  checkScreen,
  expect,
  fillIn,
  forgetLogin,
  heading,
  link,
  registerInBrowser,
  signIn,
  signInWithForm,
  test,
} from "./fixtures";
import { openVersions } from "./result-steps";

const AD = {
  utm_source: "Google",
  utm_campaign: "mother's day & more",
  gclid: "AbC-123",
  mode: "human",
};

async function storedAccount(page: Page) {
  const zip = await (await page.request.get("/api/account/export")).body();
  return JSON.parse(strFromU8(unzipSync(zip)["account.json"]));
}

function googleProfile(fields: object = {}) {
  return {
    sub: randomUUID(),
    email: `${randomUUID()}@gmail.com`,
    email_verified: true,
    given_name: "Test",
    family_name: "Googler",
    ...fields,
  };
}

async function signInWithGoogle(page: Page) {
  await expect(button(page, "Sign In")).toBeEnabled();
  await button(page, "Sign in with Google").click();
}

test("the landing page shows a result, names a coupon and keeps the form a tap away @phone", async ({
  page,
  services,
}) => {
  const admin = await services.shop.admin();
  await admin.data("POST", "/admin/coupons", { code: "WELCOME", percent: 20 });
  await page.goto("/?coupon=welcome");
  await expect(page.getByText("Your coupon WELCOME: 20% off restorations")).toBeInViewport();
  await expect(button(page, "Choose a Photo")).toBeEnabled();
  await expect(button(page, "Choose a Photo")).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Sign In")).not.toBeInViewport();

  const slider = page.getByRole("slider", { name: "How much of the original is shown" });
  await slider.press("End");
  await expect(slider).toHaveValue("100");
  const { x, y, width, height } = (await slider.boundingBox())!;
  await page.mouse.click(x + width / 4, y + height / 2);
  await expect(slider).toHaveValue("25");

  const face = page.getByAltText("The same face, without the crack");
  await face.scrollIntoViewIfNeeded();
  await expect(face).not.toHaveJSProperty("naturalWidth", 0);

  await link(page, "Sign In").click();
  await expect(button(page, "Sign In")).toBeInViewport();
  await page.keyboard.press("Tab");
  await expect(page.getByLabel("Email", { exact: true })).toBeFocused();
  await link(page, "Start with a Free Preview").click();
  await expect(button(page, "Choose a Photo")).toBeInViewport();

  await page.goto("/orders");
  await expect(button(page, "Sign In")).toBeInViewport();
});

test("ad parameters survive the redirect and reach a registration", async ({ page }) => {
  await page.goto(`/?${new URLSearchParams(AD)}`);
  await expect(page.getByText("An example with simulated damage")).toBeVisible();
  await expect(button(page, "Sign In")).toBeEnabled();
  await link(page, "FAQ").click();
  await expect(heading(page, "Frequently Asked Questions")).toBeVisible();
  await link(page, "Sign In").click();
  await registerInBrowser(page);
  expect((await storedAccount(page)).tracking).toEqual(AD);
});

test("ad parameters reach a Google registration, and no token is in a URL", async ({
  page,
  services,
}) => {
  const addresses: string[] = [];
  page.on("request", (request) => addresses.push(request.url()));
  services.google.profile = googleProfile();
  await page.goto(`/history?${new URLSearchParams(AD)}`);
  await signInWithGoogle(page);

  await expect(heading(page, "Restoration History")).toBeVisible();
  expect(await storedAccount(page)).toMatchObject({
    tracking: AD,
    profile: { provider: "google", lastName: "Googler", isEmailVerified: true },
  });
  expect(addresses.filter((address) => address.includes("eyJ"))).toEqual([]);
  expect(await page.evaluate(() => document.cookie + JSON.stringify(localStorage))).toBe("{}");
});

test("a Google account changes its address without a password, and Google still opens it", async ({
  page,
  services: { google, smtp },
}) => {
  const newEmail = `${randomUUID()}@example.com`;
  async function enter() {
    await forgetLogin(page);
    await page.goto("/login");
    await signInWithGoogle(page);
    await expect(heading(page, "Upload Your Photos")).toBeVisible();
  }
  google.profile = googleProfile();
  await enter();
  await expect(await page.request.put("/api/auth/change-email", { data: { newEmail } })).toBeOK();
  const token = linkIn(await smtp.waitForMail(newEmail, /confirm/)).searchParams.get("token");
  await page.request.post("/api/auth/change-email/confirm", { data: { token } });

  await enter();
  expect((await storedAccount(page)).profile.email).toBe(newEmail);
});

test("Google takes over an unverified account and locks its maker out", async ({
  page,
  services: { shop, google },
}) => {
  const profile = googleProfile();
  const squatter = await shop.register({ email: profile.email });
  google.profile = profile;
  await page.goto("/login");
  await signInWithGoogle(page);

  await expect(heading(page, "Upload Your Photos")).toBeVisible();
  expect((await storedAccount(page)).profile.id).toBe(squatter.id);
  expect((await squatter.call("GET", "/auth/profile")).status).toBe(401);
  await expect(shop.login(profile.email)).rejects.toThrow("Invalid email or password");
});

test("Google links to a verified account and leaves its password", async ({
  page,
  services: { shop, google, smtp },
}) => {
  const profile = googleProfile();
  const owner = await shop.register({ email: profile.email });
  await page.goto(linkIn(await smtp.waitForMail(owner.email, /confirm/)).href);
  // Only its maker may confirm an account, or a stranger's password would outlast the proof.
  await link(page, "Sign In to Confirm").click();
  await signInWithForm(page, owner.email);
  await expect(button(page, "Confirm My Address")).toBeVisible();
  await checkScreen(page, "verify-email");
  await button(page, "Confirm My Address").click();
  await expect(page.getByText("Your address is confirmed.")).toBeVisible();

  await forgetLogin(page);
  google.profile = profile;
  await page.goto("/login");
  await signInWithGoogle(page);
  await expect(heading(page, "Upload Your Photos")).toBeVisible();
  expect((await storedAccount(page)).profile.id).toBe((await shop.login(profile.email)).id);
});

test("Google is refused where it does not vouch for the address", async ({
  page,
  services: { shop, google },
}) => {
  google.profile = googleProfile({ email_verified: false });
  await page.goto("/login");
  await signInWithGoogle(page);
  await expect(page.getByText("Google has not verified that e-mail address.")).toBeVisible();
  await checkScreen(page, "google-failed");

  google.profile = googleProfile({ email: (await shop.register()).email });
  await link(page, "Try Again").click();
  await signInWithGoogle(page);
  await expect(page.getByText("Please sign in with your password.")).toBeVisible();
  expect((await page.request.get("/api/auth/profile")).status()).toBe(401);
});

test("login names its errors, returns to the page asked for, and signs out @phone", async ({
  page,
  services,
  isMobile,
}) => {
  const { email } = await services.shop.register();
  await page.goto("/orders");
  await button(page, "Sign In").click();
  await expect(page.getByText("Email is required")).toBeVisible();
  await fillIn(page, { Email: email.toUpperCase(), Password: "Wrong-password-1" });
  await button(page, "Sign In").click();
  await expect(page.getByText("Invalid email or password")).toBeVisible();
  await fillIn(page, { Password: PASSWORD });
  await page.keyboard.press("Enter");
  await expect(heading(page, "No Orders Yet")).toBeVisible();

  await page.goto("/admin/test-lab");
  await expect(page).toHaveURL("/");
  await expect(button(page, "Choose Photos")).toBeEnabled();
  await button(page, isMobile ? "Menu" : "Test, user menu").click();
  await expect(page.getByText("Sign Out")).toBeVisible();
  await checkScreen(page, "menu");
  await page.getByText("Sign Out").click();
  await expect(page).toHaveURL("/login");
  await page.goto("/history");
  await expect(page).toHaveURL("/login?next=%2Fhistory");
});

test("after a login has ended, links and downloads lead to a signed-out page and back", async ({
  page,
  customer,
}) => {
  const id = await customer.restore();
  const saved: string[] = [];
  page.on("download", (file) => saved.push(file.suggestedFilename()));
  const userMenu = button(page, "Test, user menu");
  const downloadOriginal = link(page.getByRole("region", { name: "Original" }), "Download");

  for (const [control, path, why] of [
    [downloadOriginal, `/results/${id}`, "&ended=true"],
    [link(page, "History"), "/history", ""],
  ] as const) {
    await page.goto(`/results/${id}`, { waitUntil: "networkidle" });
    await expect(button(page, "Touch Up")).toBeEnabled();
    await openVersions(page);
    await expect(downloadOriginal).toBeVisible();
    await page.request.post("/api/auth/logout");
    await control.click();
    await expect(page).toHaveURL(`/login?next=${encodeURIComponent(path)}${why}`);
    await expect(userMenu).toBeHidden();
    await expect(button(page, "Sign In")).toBeEnabled();

    // As if in another tab, so this page's header knows nothing of it.
    await signIn(page, customer.email);
    await link(page, "FAQ").click();
    await expect(page).toHaveURL("/faq");
    await link(page, "Sign In").click();
    await expect(userMenu).toBeVisible();
  }

  await page.goto(`/results/${id}`, { waitUntil: "networkidle" });
  await openVersions(page);
  await expect(downloadOriginal).toBeVisible();
  await customer.succeed("DELETE", `/photos/restore/${id}`);
  await downloadOriginal.click();
  await expect(page.getByText("Restoration not found")).toBeVisible();
  expect(saved).toEqual([]);
});

test("a typed story outlasts an ended login", async ({ page, customer }) => {
  const id = await customer.restore();
  await page.goto(`/results/${id}`, { waitUntil: "networkidle" });
  await button(page, "Details").click();
  await fillIn(page, { Story: "It rained all day." });
  await page.request.post("/api/auth/logout");
  // A read may have met the ended login first, and covered the button with the same offer.
  await page.locator("button", { hasText: "Save Details" }).dispatchEvent("click");

  const opening = page.context().waitForEvent("page");
  await link(page, "Sign In in a New Window").click();
  const other = await opening;
  await signInWithForm(other, customer.email);
  await expect(heading(other, "You Are Signed In Again")).toBeVisible();
  await other.close();

  await button(page, "Save Details").click();
  await expect
    .poll(async () => (await customer.data("GET", `/photos/restoration/${id}`)).caption.story)
    .toBe("It rained all day.");
});

test("registration checks the password before anything is sent", async ({ page }) => {
  await page.goto("/register");
  await expect(button(page, "Create Account")).toBeEnabled();
  await fillIn(page, {
    "First name": "Test",
    "Last name": "Customer",
    Email: "someone@example.com",
    Password: PASSWORD,
    "Confirm password": "other",
  });
  await button(page, "Create Account").click();
  await expect(page.getByText("Passwords do not match")).toBeVisible();
  await checkScreen(page, "register");
});

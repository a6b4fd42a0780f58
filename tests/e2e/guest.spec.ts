import { linkIn } from "../fakes/smtp";
import { mediumPhoto, mirrored, smallPhoto } from "../harness/photos";
import { PASSWORD } from "../harness/shop";
import {
  button,
  checkLayout,
  checkScreen,
  choosePhotos,
  download,
  expect,
  fillIn,
  forgetLogin,
  heading,
  link,
  test,
} from "./fixtures";
import { giveFramedPrintToTwo } from "./gift-steps";
import { AD_LINK, countInput, giveAddress, registerThrough, tryPhotoAsGuest } from "./guest-steps";
import { openHelp, openWorkDone } from "./result-steps";

test("from an ad to a preview in two taps, and on to a framed gift @phone-only", async ({
  page,
  services,
}) => {
  const { shop } = services;
  const input = await countInput(page);
  await page.goto(AD_LINK);
  await expect(button(page, "Choose a Photo")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText("Tell us within 30 days and we refund it.")).toBeVisible();
  await checkScreen(page, "landing");

  const id = await tryPhotoAsGuest(page, await mediumPhoto());
  await expect(page.locator(`img[src*="/photos/preview/${id}"]`).first()).toBeVisible();
  expect(input).toEqual({ taps: 2, keys: 0 });

  await openHelp(page);
  await button(page, "Damage is left").click();
  await expect(page.getByText("With Touch Up you can mark what is left")).toBeVisible();
  await checkScreen(page, "guest-results");
  await button(page, "Touch Up").click();
  await button(page, "Light").click();
  await button(page, "Fading").click();
  await page.getByRole("dialog").getByRole("slider", { name: /color/i }).fill("40");
  const savedStrength = async () =>
    (await (await page.request.get(`/api/studio/${id}`)).json()).data.touchUp.edits.colourStrength;
  await expect.poll(savedStrength).toBe(40);
  await button(page.getByRole("dialog"), "Done").click();

  const email = await registerThrough(page, button(page, "Order a Framed Print"));
  await button(page.getByRole("dialog", { name: "Order Print" }), "Close").click();
  await expect(page.getByRole("region", { name: "Guest" })).toBeHidden();
  await expect(button(page, "Damage is left")).toHaveAttribute("aria-pressed", "true");
  expect(await savedStrength()).toBe(40);
  const { users } = await (await shop.admin()).succeed("GET", `/admin/users?search=${email}`);
  expect(users).toMatchObject([
    { source: "facebook", campaign: "80th-birthday", restorationCount: 1 },
  ]);

  await button(page, "Touch Up").click();
  await button(page, "Check").click();
  while (!(await button(page, "Yes, Mend It").isVisible()))
    await button(page, "No, It Was Damage").click();
  await button(page, "Yes, Mend It").click();
  await button(page, "Done").click();
  await openWorkDone(page);
  await expect(page.getByText("You added 1 Mend stroke.")).toBeVisible();
  await expect(page.getByText("We are applying your latest change")).toBeHidden();
  await giveFramedPrintToTwo(page, services, checkLayout);
});

test("from an ad to the saved, paid photo in seven taps and an address @phone-only", async ({
  page,
  services: { google, smtp },
}) => {
  const input = await countInput(page);
  await page.goto(AD_LINK);
  const id = await tryPhotoAsGuest(page);
  const mistyped = await registerThrough(page, button(page, /^Continue to Payment/));
  await expect(page.getByRole("region", { name: "Payment" })).toContainText(mistyped);
  await checkScreen(page, "guest-checkout");
  await button(page, "Pay $19.99 (Test)").click();
  await expect(heading(page, "Payment Successful!")).toBeVisible();
  const saved = await download(page, link(page, "Save Photo"));
  expect(saved.name).toMatch(/^mother.*\.jpg$/);
  expect(input.taps).toBeLessThanOrEqual(7);
  expect(input.keys).toBe(0);

  await button(page, "Menu").click();
  await button(page, "Sign Out").click();
  await expect(page.getByRole("dialog", { name: "Is This Your Address?" })).toContainText(mistyped);
  await checkLayout(page, "guest-sign-out");
  await link(page, "No, Correct It").click();
  await expect(button(page, "Set Password")).toBeEnabled();
  await button(page, "Change Email").click();
  const email = `${id}@gmail.com`;
  await fillIn(page.getByRole("dialog"), { Email: email });
  await checkScreen(page, "guest-correct-address");
  await button(page, "Save Address").click();
  await expect(page.getByText(`You are signed in as ${email}`)).toBeVisible();
  await smtp.waitForMail(email, /receipt/);

  // Google proves the address, which locks out the browser that typed it.
  const typedCookies = await page.context().cookies();
  await forgetLogin(page);
  google.profile = { sub: id, email, email_verified: true };
  await page.goto(`/api/auth/google?next=/results/${id}`);
  await expect(page).toHaveURL(`/results/${id}`);
  await forgetLogin(page);
  await page.context().addCookies(typedCookies);
  expect((await page.request.get("/api/auth/profile")).status()).toBe(401);
});

test("a mailed link leads back to paying for the ticked photos, in any browser @phone-only", async ({
  page,
  services: { shop, smtp },
}) => {
  const { email } = await shop.register();
  await page.goto("/login");
  await expect(button(page, "Choose a Photo")).toBeEnabled();
  await choosePhotos(page, {
    "mother.jpg": await mediumPhoto(),
    "father.jpg": await mirrored(await smallPhoto()),
  });
  await page.waitForURL(/\/results\//);
  await page.getByRole("checkbox", { name: /^Buy / }).first().uncheck();
  await page.getByRole("checkbox", { name: /^Buy / }).last().check();
  await button(page, "Continue to Payment ($19.99)").click();
  await giveAddress(page, email);
  await button(page, "Email Me a Sign-in Link").click();
  await expect(page.getByText("Look for our mail")).toBeVisible();
  await checkLayout(page, "guest-link-sent");
  const mailed = linkIn(await smtp.waitForMail(email, /sign-in link/));

  await forgetLogin(page);
  await page.goto(mailed.href);
  await checkScreen(page, "sign-in-link");
  await button(page, "Continue").click();
  await expect(button(page, "Pay $19.99 (Test)")).toBeVisible();
  await expect(page).toHaveURL("/checkout");
  const { data: photos } = await (await page.request.get("/api/photos/history")).json();
  expect(photos).toHaveLength(2);
});

test("a guest's photo is her browser's alone, and follows her through a password or Google", async ({
  page,
  services: { shop, google },
}) => {
  await page.goto("/?coupon=SPRING&utm_campaign=spring");
  await expect(button(page, "Choose a Photo")).toBeEnabled();
  await choosePhotos(page, {
    "notes.txt": Buffer.from("Not a photo"),
    "father.jpg": await smallPhoto(),
  });
  await expect(page.getByRole("alert").filter({ hasText: "notes.txt" })).toBeVisible();
  await checkScreen(page, "landing-refusal");
  await button(page, "Go On with 1 Photo").click();
  await page.waitForURL(/\/results\//);
  const { pathname: first } = new URL(page.url());

  const customer = await shop.register();
  await openHelp(page);
  await button(page, "Hand to an Artist").click();
  await expect(page.getByText("when the artist's work is ready")).toBeVisible();
  await checkScreen(page, "guest-address");
  await giveAddress(page, customer.email);
  await fillIn(page, { Password: PASSWORD });
  await button(page, "Show password").click();
  await expect(page.getByLabel("Password", { exact: true })).toHaveAttribute("type", "text");
  await checkScreen(page, "guest-welcome-back");
  await button(page, "Sign In").click();
  await expect(page.getByRole("dialog", { name: "Hand to an Artist" })).toBeVisible();
  await expect(page).toHaveURL(`${first}?coupon=SPRING`);
  expect(await customer.data("GET", "/photos/history")).toMatchObject([
    { originalFileName: "father.jpg" },
  ]);

  await forgetLogin(page);
  await page.goto("/login");
  const id = await tryPhotoAsGuest(page);
  await page.goto(first);
  await expect(page.getByText("Results not found")).toBeVisible();
  await page.goto("/");
  await link(page, "See My Photo").click();
  await link(page, "View").click();
  await openHelp(page);
  await expect(heading(page, "Is anything still wrong?")).toBeVisible();

  google.profile = { sub: id, email: `${id}@gmail.com`, email_verified: true, given_name: "Test" };
  await button(page, "Keep My Photos").click();
  await expect(button(page, "Create Account")).toBeEnabled();
  await button(page, "Sign up with Google").click();
  await page.waitForURL((url) => url.pathname === `/results/${id}`);
  const { data } = await (await page.request.get(`/api/photos/restoration/${id}`)).json();
  expect(data.user.email).toBe(`${id}@gmail.com`);
});

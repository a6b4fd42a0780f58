import { mediumPhoto, smallPhoto } from "../harness/photos";
import { PASSWORD } from "../harness/shop";
import {
  button,
  checkLayout,
  checkScreen,
  choosePhotos,
  expect,
  fillIn,
  forgetLogin,
  heading,
  link,
  test,
} from "./fixtures";
import { giveFramedPrintToTwo } from "./gift-steps";
import { AD_LINK, countInput, registerThrough, tryPhotoAsGuest } from "./guest-steps";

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

  await button(page, "Damage is left").click();
  await expect(page.getByText("With Touch Up you can mark what is left")).toBeVisible();
  await checkScreen(page, "guest-results");
  await button(page, "Touch Up").click();
  await page.getByRole("dialog").getByRole("slider", { name: /color/i }).fill("40");
  const savedStrength = async () =>
    (await (await page.request.get(`/api/studio/${id}`)).json()).data.touchUp.edits.colourStrength;
  await expect.poll(savedStrength).toBe(40);
  await button(page.getByRole("dialog"), "Done").click();

  const email = await registerThrough(page, button(page, /^Add to Cart/));
  await expect(page.getByRole("region", { name: "Guest" })).toBeHidden();
  await expect(button(page, "Damage is left")).toHaveAttribute("aria-pressed", "true");
  expect(await savedStrength()).toBe(40);
  const { users } = await (await shop.admin()).succeed("GET", `/admin/users?search=${email}`);
  expect(users).toMatchObject([
    { source: "facebook", campaign: "80th-birthday", restorationCount: 1 },
  ]);

  const spot = page.getByRole("listitem", { name: "Spot 1" });
  await button(spot, "Yes, Mend It").click();
  await expect(button(spot, "Mended. Undo")).toBeVisible();
  await expect(page.getByText("You added 1 Mend stroke.")).toBeVisible();
  await expect(page.getByText("We are applying your latest change")).toBeHidden();
  await giveFramedPrintToTwo(page, services, checkLayout);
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
  await button(page, "Hand to an Artist").click();
  await expect(page.getByText("when the artist's work is ready")).toBeVisible();
  await checkScreen(page, "guest-register");
  await link(page, "Sign in").click();
  await expect(button(page, "Sign In")).toBeEnabled();
  await fillIn(page, { Email: customer.email, Password: PASSWORD });
  await button(page, "Sign In").click();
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
  await expect(heading(page, "Is anything still wrong?")).toBeVisible();

  google.profile = { sub: id, email: `${id}@gmail.com`, email_verified: true, given_name: "Test" };
  await button(page, "Keep My Photos").click();
  await expect(button(page, "Create Account")).toBeEnabled();
  await button(page, "Sign up with Google").click();
  await page.waitForURL((url) => url.pathname === `/results/${id}`);
  const { data } = await (await page.request.get(`/api/photos/restoration/${id}`)).json();
  expect(data.user.email).toBe(`${id}@gmail.com`);
});

import sharp from "sharp";
import { registerGuest, startGuest } from "../harness/guests";
import { smallPhoto } from "../harness/photos";
import { ADMIN_EMAIL } from "../harness/shop";
import { button, checkScreen, expect, fillIn, heading, link, signIn, test } from "./fixtures";
import { tryPhotoAsGuest } from "./guest-steps";
import { openHelp } from "./result-steps";

const NAME = `<b>Attic</b> & "Co"`;
const HEADLINE = "<img src=x onerror=alert(1)> mended";

const asFile = (name: string, bytes: Uint8Array) => ({
  name,
  mimeType: "",
  buffer: Buffer.from(bytes),
});

// The worker's other tests share this shop.
test.afterEach(async ({ services: { shop } }) => {
  const admin = await shop.admin();
  await admin.succeed("PUT", "/admin/shop");
  await admin.succeed("DELETE", "/admin/shop/logo");
  for (const { id } of (await admin.succeed("GET", "/admin/shop")).examples)
    await admin.succeed("DELETE", `/admin/shop/examples/${id}`);
});

test("the owner makes the shop her own, sees where visitors leave, and answers one", async ({
  page,
  context,
  services: { shop, smtp },
}) => {
  await signIn(page, ADMIN_EMAIL);
  await page.goto("/admin/shop");
  await fillIn(page, { "Shop name": NAME, Headline: HEADLINE, "Accent color": "#66ccff" });
  await button(page, "Save").click();
  await expect(page.getByRole("banner").getByText(NAME)).toBeVisible();

  const drawing = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="200" height="120"><circle cx="100" cy="60" r="56" fill="teal"/></svg>`,
  );
  await page.getByLabel("Upload a logo").setInputFiles(asFile("drawing.png", drawing));
  await expect(page.getByRole("alert").filter({ hasText: "drawing.png" })).toBeVisible();
  await page
    .getByLabel("Upload a logo")
    .setInputFiles(asFile("logo.png", await sharp(drawing).png().toBuffer()));
  await expect(page.getByAltText("Your logo")).toBeVisible();
  for (const side of ["Before", "After"])
    await page
      .getByLabel(side, { exact: true })
      .setInputFiles(asFile("aunt.jpg", await smallPhoto()));
  await fillIn(page, { Caption: "<i>Restored by our AI</i>" });
  await button(page, "Add Example").click();
  const step = (title: string) => page.getByRole("listitem").filter({ hasText: title });
  await expect(step("Your own example")).toContainText("Done");
  await expect(step("Real payments")).toContainText("Missing");
  await checkScreen(page, "own-shop");

  // Five arrive by her link. Four upload, three see a preview, two open the checkout and one pays.
  const ad = { utm_source: "newsletter", utm_campaign: `letter-${Date.now()}` };
  await context.clearCookies();
  await page.goto(`/?${new URLSearchParams(ad)}`);
  await expect(heading(page, HEADLINE)).toBeVisible();
  await expect(page.getByText("<i>Restored by our AI</i>")).toBeVisible();
  await expect(page.getByText("simulated damage")).toBeHidden();
  await expect(page.getByRole("banner").locator("img")).toHaveJSProperty("naturalWidth", 200);
  const linkPreview = await page.locator('meta[property="og:image"]').getAttribute("content");
  const picture = await page.request.get(new URL(linkPreview!).pathname);
  expect(await sharp(await picture.body()).metadata()).toMatchObject({ width: 1200, height: 630 });
  await checkScreen(page, "own-landing");
  await page.reload();
  await tryPhotoAsGuest(page);
  await openHelp(page);
  await button(page, "A face looks wrong").click();
  await expect(page.getByText("an artist can mend a face")).toBeVisible();

  const customers = [];
  for (const stepsTaken of [0, 1, 3, 4]) {
    await shop.visitor().succeed("POST", "/visits", { trackingData: ad });
    if (stepsTaken === 0) continue;
    const guest = await startGuest(shop, ad);
    const id = await guest.restore();
    if (stepsTaken === 1) continue;
    await guest.succeed("POST", `/previews/${id}/seen`);
    const customer = await registerGuest(guest);
    await (stepsTaken === 3 ? customer.checkOut(id) : customer.buy(id));
    customers.push(customer);
  }
  const buyer = customers[1];
  await buyer.succeed("POST", "/support", {
    name: "A Buyer",
    email: buyer.email,
    message: "<script>Where</script> is it?",
  });

  await context.clearCookies();
  await signIn(page, buyer.email);
  await page.goto(`/orders/${(await buyer.data("GET", "/orders"))[0].id}`);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("img:visible")).toHaveJSProperty("naturalWidth", 200);
  await page.emulateMedia({ media: null });

  await context.clearCookies();
  await signIn(page, ADMIN_EMAIL);
  await page.goto(`/admin/funnel?campaign=${ad.utm_campaign}`);
  const cells = page.getByRole("table", { name: "By Campaign" }).getByRole("cell");
  await expect(cells).toHaveText([ad.utm_campaign, "Email", "5", "4", "3", "2", "1", "20%"]);
  await checkScreen(page, "funnel");

  await page.goto("/admin");
  await link(page, "A Buyer").click();
  await expect(page.getByText("<script>Where</script> is it?")).toBeVisible();
  await expect(page.getByRole("region", { name: "Orders" })).toContainText("$19.99");
  await checkScreen(page, "support-request");
  await fillIn(page, { "Your answer": "It is under <History>." });
  await button(page, "Send Answer").click();
  await expect(heading(page, "Closed Request")).toBeVisible();
  const mail = await smtp.waitForMail(buyer.email, /An answer/);
  expect(mail.text).toContain("It is under <History>.");
  expect(mail.text).toContain(NAME);
  expect(mail.html).not.toMatch(/<(b|script|History)>/);
  await page.goto("/admin/support?status=closed");
  await expect(page.getByRole("row", { name: /A Buyer/ })).toContainText("Answered");
  await checkScreen(page, "support-inbox");
});

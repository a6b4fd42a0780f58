import { fillHistory } from "../harness/history";
import { button, checkScreen, expect, link, test } from "./fixtures";

test("History pages through 1,000 photos, and loads only nearby thumbnails @phone-only", async ({
  page,
  customer,
  services: { shop },
}) => {
  const newest = await customer.restore();
  await fillHistory(shop, newest, 1000);
  await page.route(`**/api/photos/preview/${newest}*`, (route) => route.abort());
  const pictures: string[] = [];
  page.on("request", (request) => {
    if (request.url().includes("/photos/preview/")) pictures.push(request.url());
  });

  await page.goto("/history");
  await expect(link(page, "View")).toHaveCount(24);
  await expect(page.getByRole("listitem", { name: "photo.jpg" }).locator("img")).toHaveAttribute(
    "src",
    `/api/photos/original/${newest}?size=thumb`,
  );
  expect(pictures.filter((url) => !url.includes("option=option3&size=thumb"))).toEqual([]);
  await expect(page.locator("li img").last()).toHaveAttribute("loading", "lazy");

  await button(page, "Next").click();
  await expect(page.getByRole("listitem").first()).toContainText("photo-25.jpg");
  await page.getByLabel("Go to page").fill("42");
  await button(page, "Go").click();
  await expect(page.getByRole("listitem").last()).toContainText("photo-1000.jpg");
  await expect(link(page, "View")).toHaveCount(16);
  await checkScreen(page, "history-last-page");

  // A picture that a dropped connection lost can be fetched again.
  await page.goto(`/results/${newest}`);
  await expect(page.getByText("The full picture did not load.")).toBeVisible();
  await page.unrouteAll();
  await button(page, "Load It Again").click();
  await expect(page.getByAltText("After restoring")).not.toHaveJSProperty("naturalWidth", 0);

  await page.goto(`/orders/${newest}`);
  await link(page, "See My Orders").click();
  await expect(page).toHaveURL("/orders");
});

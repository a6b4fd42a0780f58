import { artistEarnings } from "@/db/schema";
import { monthStart } from "@/lib/domain/admin/calendar";
import { ADMIN_EMAIL } from "../harness/shop";
import { button, checkScreen, expect, fillIn, signIn, test } from "./fixtures";

test("last month's debt is shown, corrected and paid before the artist reads Paid", async ({
  page,
  services: { shop },
}) => {
  const artist = await shop.register();
  const now = new Date();
  const job = () => ({ restorationId: crypto.randomUUID(), artistId: artist.id });
  await shop.withDb((db) =>
    db.insert(artistEarnings).values([
      { ...job(), cents: 12000, createdAt: monthStart(now, -1) },
      { ...job(), cents: 1200, createdAt: now, paidAt: now },
    ]),
  );
  await signIn(page, ADMIN_EMAIL);
  await page.goto("/admin/artists");
  const row = page.getByRole("row", { name: artist.email });
  const paid = row.getByText("Paid", { exact: true });
  await expect(button(row, /^\$120.00 for /)).toBeVisible();
  await expect(paid).toBeHidden();

  await button(row, "Set Rate").click();
  await fillIn(page, { "Dollars per job": "12" });
  await page.getByLabel("Also correct 1 unpaid job that earned $120.00").check();
  await checkScreen(page, "artist-rate");
  await button(page, "Save Rate").click();
  await button(row, /^\$12.00 for /).click();
  await button(row, "Mark as Paid").click();
  await button(page, "I Have Paid $12.00").click();
  await expect(paid).toBeVisible();
});

import { randomUUID } from "node:crypto";
import { formatCents } from "@/lib/domain/money/money";
import { jobNumber } from "@/lib/domain/photos/artist-jobs";
import { linkIn } from "../fakes/smtp";
import type { Client } from "../harness/client";
import { sendBatch } from "../harness/clients";
import { damagedPhoto, smallPhoto } from "../harness/photos";
import { ADMIN_EMAIL } from "../harness/shop";
import {
  button,
  checkScreen,
  choosePhotos,
  expect,
  fillIn,
  forgetLogin,
  goToAfterDialog,
  heading,
  link,
  signIn,
  test,
} from "./fixtures";

const cents = (dollars: number) => Math.round(dollars * 100);

/** In cents. Other tests sell in this shop too, so only the change counts. */
async function readBooks(admin: Client) {
  const { totalRevenue } = await admin.succeed("GET", "/admin/dashboard");
  const { total, estimates } = await admin.succeed("GET", "/admin/profit");
  return {
    revenue: cents(totalRevenue),
    orderCount: total.orderCount,
    profit: cents(total.profit),
    estimates,
  };
}

test("one client picks 20 of 30 prepared photos, another pays by cheque, and the books agree @phone-only", async ({
  page,
  services: { shop, smtp },
}) => {
  const admin = await shop.admin();
  const before = await readBooks(admin);
  const email = `${randomUUID()}@example.com`;
  const nameOf = (index: number) => `box-${index + 1}.jpg`;
  let batchPath = "";
  let photoIds: string[] = [];

  await test.step("the owner prepares 30 photos with backs, and sends one link", async () => {
    await signIn(page, ADMIN_EMAIL);
    await page.goto("/admin/clients");
    await button(page, "New Batch").click();
    await fillIn(page, { "Client's email": email, "Dollars per photo": "6.50" });
    await button(page, "Start the Batch").click();
    await expect(heading(page, "Client's Batch")).toBeVisible();
    batchPath = new URL(page.url()).pathname;

    await link(page, "Add Photos").click();
    await expect(page.getByText(`These photos are for ${email}`)).toBeVisible();
    await choosePhotos(page, { [nameOf(0)]: await smallPhoto() });
    await button(page, /^Continue/).click();
    await page.reload();
    await expect(page.getByText(`These photos are for ${email}`)).toBeVisible();
    await button(page, "Start Restoration").click();
    await expect(link(page, "Continue to Sending")).toBeVisible();
    await expect(button(page, /^(Continue to Payment|Buy)/)).toBeHidden();
    await checkScreen(page, "client-results-for-owner");

    const clientBatchId = batchPath.split("/").at(-1);
    for (let index = 1; index < 30; index++)
      await admin.upload({ clientBatchId, name: nameOf(index) });
    photoIds = (await admin.data("GET", batchPath)).photos.map(({ id }: { id: string }) => id);
    const back = new FormData();
    back.set("file", new File([new Uint8Array(await damagedPhoto(120, 120))], "back.jpg"));
    for (const id of photoIds) await admin.data("PUT", `/captions/${id}/back`, back);

    await link(page, "Continue to Sending").click();
    await button(page, "Send to the Client").click();
    await checkScreen(page, "client-send");
    expect(smtp.mailsTo(email, /./)).toEqual([]);
    await button(page, "Send Now").click();
    await expect(button(page, "Send the Link Again")).toBeVisible();
    await goToAfterDialog(page, "about:blank");
  });

  await test.step("the client opens it, picks 20 and pays once", async () => {
    await forgetLogin(page);
    await page.goto(linkIn(await smtp.waitForMail(email, /ready to see/)).href);
    await button(page, "Continue").click();
    for (let index = 0; index < 30; index++)
      await page.getByLabel(`Select ${nameOf(index)}`, { exact: true }).setChecked(index < 20);
    await button(page, "Buy 20 for $130.00").click();
    await button(page, "Pay $130.00 (Test)").click();
    await expect(heading(page, "Payment Successful!")).toBeVisible();

    const { data: hers } = await (
      await page.request.get(`/api/photos/batch/${photoIds[0]}`)
    ).json();
    expect(hers).toMatchObject(
      photoIds.map((id, index) => ({ id, isPaid: index < 20, backId: expect.any(String) })),
    );
    await expect(await page.request.get(`/api/captions/${photoIds[29]}/back`)).toBeOK();
    expect((await admin.data("GET", batchPath)).orders).toHaveLength(1);
  });

  await test.step("another client pays for two of three by cheque", async () => {
    const other = await sendBatch(admin, { count: 3, price: 12.25 });
    await forgetLogin(page);
    await signIn(page, ADMIN_EMAIL);
    await page.goto(other.path);
    await button(page, "Record a Payment").click();
    await button(page, "Paid by cheque").click();
    for (const name of ["print-1.jpg", "print-3.jpg"])
      await page.getByRole("checkbox", { name }).check();
    await expect(button(page, "Record $24.50")).toBeEnabled();
    await checkScreen(page, "client-payment");
    await button(page, "Record $24.50").dblclick();
    await expect(page.getByRole("region", { name: "Payments" })).toContainText("Paid by cheque");
    await expect(page.getByText("2 of 3 paid")).toBeVisible();
    await checkScreen(page, "client-batch");
    expect((await smtp.waitForMail(other.email, /receipt/)).text).toContain(
      "Total paid: $24.50\nPaid by cheque.",
    );
  });

  await test.step("the dashboard and the profit agree with the sums", async () => {
    const [byCard, byCheque] = [20 * 650, 2 * 1225];
    const { cardPercent, amounts } = before.estimates;
    const cardFee = Math.round((byCard * cardPercent) / 100) + cents(amounts.cardFixed);
    const revenue = before.revenue + byCard + byCheque;
    const profit = before.profit + byCard + byCheque - cardFee;
    expect(await readBooks(admin)).toMatchObject({
      revenue,
      profit,
      orderCount: before.orderCount + 2,
    });

    await goToAfterDialog(page, "/admin");
    await expect(page.getByText(formatCents(revenue), { exact: true }).first()).toBeVisible();
    await page.goto("/admin/profit");
    await expect(page.getByText(formatCents(profit), { exact: true }).first()).toBeVisible();
  });
});

test("an artist asks before starting, and the customer answers", async ({
  page,
  services: { shop, smtp },
}) => {
  const customer = await shop.register();
  const id = await customer.upload({ mode: "human" });
  const admin = await shop.admin();
  await admin.data("POST", `/artist/jobs/${id}/claim`);
  await signIn(page, ADMIN_EMAIL);
  await page.goto("/artist");
  const job = page.getByRole("listitem", { name: `Job ${jobNumber(id)}` });
  await button(job, "Ask the Customer").click();
  await fillIn(page, { "Your question": "Shall I keep the handwriting?" });
  await button(page, "Send the Question").click();
  await expect(job.getByText("Waiting for an answer")).toBeVisible();
  await checkScreen(page, "artist-waiting");
  await goToAfterDialog(page, "about:blank");

  await signIn(page, customer.email);
  await page.goto(linkIn(await smtp.waitForMail(customer.email, /has a question/)).href);
  await expect(page.getByText("Shall I keep the handwriting?")).toBeVisible();
  await checkScreen(page, "artist-question");
  await page.goto("/history");
  await button(page, "Answer").click();
  await fillIn(page, { "Your answer": "Yes, it is my mother's." });
  await button(page, "Send to the Artist").click();
  await expect(page.getByText("Proof due by")).toBeVisible();
  await goToAfterDialog(page, "about:blank");

  await signIn(page, ADMIN_EMAIL);
  await page.goto("/artist");
  await expect(job).toContainText("Answer: Yes, it is my mother's.");
  // Leaves the shared shop's queue as it was.
  await admin.data("DELETE", `/admin/restorations/${id}`);
});

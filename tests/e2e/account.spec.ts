import { linkIn } from "../fakes/smtp";
import { ADMIN_EMAIL, PASSWORD } from "../harness/shop";
import { button, checkScreen, expect, fillIn, heading, link, test } from "./fixtures";

const NEW_PASSWORD = "Another-horse-8";

test("a forgotten password is reset by mail", async ({ page, services: { shop, smtp } }) => {
  const { email } = await shop.register();
  await page.goto("/forgot-password");
  await expect(button(page, "Send Reset Link")).toBeEnabled();
  await fillIn(page, { Email: email });
  await checkScreen(page, "forgot-password");
  await button(page, "Send Reset Link").click();
  await expect(page.getByText("If that address has an account")).toBeVisible();

  await page.goto(linkIn(await smtp.waitForMail(email, /Reset/)).href);
  await expect(button(page, "Change Password")).toBeEnabled();
  await fillIn(page, { "New password": NEW_PASSWORD, "Confirm password": NEW_PASSWORD });
  await checkScreen(page, "reset-password");
  await button(page, "Change Password").click();
  await expect(page.getByText("Your password has been changed.")).toBeVisible();
  expect((await shop.login(email, NEW_PASSWORD)).email).toBe(email);

  await page.reload();
  await expect(heading(page, "This link no longer works")).toBeVisible();
  await expect(page.getByLabel("New password")).toBeHidden();
  await checkScreen(page, "spent-link");
  await link(page, "Ask for a New Link").click();
  await expect(heading(page, "Forgot your password?")).toBeVisible();
});

test("the account page changes name and password, and deletes the account @phone-only", async ({
  page,
  customer,
  services,
}) => {
  await page.goto("/account");
  await expect(button(page, "Save Address")).toBeEnabled();
  await checkScreen(page, "account");
  await fillIn(page, { "First name": "Renée" });
  await button(page, "Save Name").click();
  await expect(page.getByText("Your name has been saved.")).toBeVisible();
  expect((await customer.data("GET", "/auth/profile")).firstName).toBe("Renée");

  await fillIn(page, {
    "Current password": PASSWORD,
    "New password": NEW_PASSWORD,
    "Confirm password": NEW_PASSWORD,
  });
  await page.keyboard.press("Enter");
  await expect(page.getByText("your other devices are signed out")).toBeVisible();
  expect((await customer.call("GET", "/auth/profile")).status).toBe(401);

  await button(page, "Delete My Account").press("Enter");
  await fillIn(page, { "Your password": NEW_PASSWORD });
  await checkScreen(page, "delete-account");
  await button(page, "Delete Everything").press("Enter");
  await expect(page.getByText("Your account and photos have been deleted.")).toBeVisible();
  await expect(services.shop.login(customer.email, NEW_PASSWORD)).rejects.toThrow(
    "Invalid email or password",
  );
});

test("an address is changed by a link that is opened on another device", async ({
  page,
  customer,
  services: { shop, smtp },
}) => {
  const newEmail = `new-${customer.email}`;
  await page.goto("/account");
  await expect(button(page, "Save Name")).toBeEnabled();
  await button(page, "Change Email").click();
  await fillIn(page, { "New email address": newEmail, "Your password": PASSWORD });
  await checkScreen(page, "change-email");
  await button(page, "Send the Link").click();
  await expect(page.getByText("Open the link that we sent")).toContainText(newEmail);

  await page.context().clearCookies();
  await page.goto(linkIn(await smtp.waitForMail(newEmail, /confirm your new/)).href);
  await expect(button(page, "Sign In")).toBeEnabled();
  await fillIn(page, { Email: customer.email, Password: PASSWORD });
  await button(page, "Sign In").click();
  await expect(heading(page, "Confirm your new address")).toBeVisible();
  await checkScreen(page, "confirm-new-email");
  await button(page, "Use This Address").dblclick();
  await expect(page.getByText("Your address is now")).toContainText(newEmail);
  expect((await shop.login(newEmail)).id).toBe(customer.id);
});

test("the footer's pages open for a visitor, and support reaches the shop @phone-only", async ({
  page,
  services,
}) => {
  const pages = {
    FAQ: "Frequently Asked Questions",
    "Privacy Policy": "Privacy Policy",
    "Terms of Service": "Terms of Service",
    "Refund Policy": "Refund Policy",
    "Contact Support": "Contact Support",
  };
  await page.goto("/no-such-page");
  await expect(heading(page, "We Could Not Find That Page")).toBeVisible();
  await checkScreen(page, "not-found");
  for (const [label, title] of Object.entries(pages)) {
    await link(page.getByRole("contentinfo"), label).click();
    await expect(page).toHaveTitle(`${title} · Heirloom`);
    await checkScreen(page, label);
    await expect(page.getByRole("main")).not.toContainText("run by Heirloom");
  }

  await fillIn(page, {
    Name: "Test Visitor",
    Email: "visitor@example.com",
    Message: "Can you mend <b>glass</b> plates?",
  });
  await button(page, "Send Message").evaluate((send) => send.scrollIntoView());
  await button(page, "Send Message").click();
  await expect(page.getByText("We have your message")).toBeInViewport({ ratio: 1 });
  const mail = await services.smtp.waitForMail(ADMIN_EMAIL, /Support request from Test Visitor/);
  expect(mail.replyTo?.text).toBe("visitor@example.com");
  expect(mail.text).toContain("<b>glass</b>");
  expect(mail.html).not.toContain("<b>");
});

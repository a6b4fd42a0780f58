import type { Locator, Page } from "@playwright/test";
import { smallPhoto } from "../harness/photos";
import { button, expect } from "./fixtures";

export const AD_LINK =
  "/?utm_source=facebook&utm_medium=cpc&utm_campaign=80th-birthday&fbclid=Click-1";

/** Counts the taps and key presses that reach any page, from now on. */
export async function countInput(page: Page) {
  const input = { taps: 0, keys: 0 };
  await page.exposeFunction("noteInput", (kind: keyof typeof input) => input[kind]++);
  await page.addInitScript(() => {
    const { noteInput } = window as unknown as { noteInput(kind: string): void };
    addEventListener("pointerdown", () => noteInput("taps"), true);
    addEventListener("keydown", () => noteInput("keys"), true);
  });
  // Choosing the photo in the phone's own picker is a tap too.
  page.on("filechooser", () => input.taps++);
  return input;
}

/** Starts on the landing page, and ends on the results page. Returns the photo's id. */
export async function tryPhotoAsGuest(page: Page, bytes?: Uint8Array, name = "mother.jpg") {
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Choose a Photo").click();
  const buffer = Buffer.from(bytes ?? (await smallPhoto()));
  await (await choosing).setFiles({ name, mimeType: "image/jpeg", buffer });
  await page.waitForURL(/\/results\//);
  return new URL(page.url()).pathname.split("/").at(-1)!;
}

/** Presses something that needs an account and gives a new address, which it returns. The action goes on by itself. */
export async function registerThrough(page: Page, trigger: Locator) {
  const email = `${crypto.randomUUID()}@example.com`;
  await trigger.click();
  await giveAddress(page, email);
  return email;
}

/** With a tap on the field, which a phone needs before it shows its keyboard. */
export async function giveAddress(page: Page, email: string) {
  const dialog = page.getByRole("dialog", { name: "Your Email Address" });
  await dialog.getByLabel("Email").click();
  await dialog.getByLabel("Email").fill(email);
  await button(dialog, "Continue").click();
  await expect(dialog).toBeHidden();
}

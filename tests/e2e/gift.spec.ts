import { button, checkScreen, expect, test } from "./fixtures";
import { giveFramedPrintToTwo } from "./gift-steps";

test("a framed print for two people is paid together with its photo @phone-only", async ({
  page,
  customer,
  services,
}) => {
  const id = await customer.restore();
  await page.goto(`/results/${id}`);
  await giveFramedPrintToTwo(page, services);

  // Next time they are in the address book.
  await page.goto(`/results/${id}`);
  await button(page, "Order a Framed Print").click();
  const dialog = page.getByRole("dialog", { name: "Order Print" });
  await button(dialog, "Canvas").click();
  await button(dialog, "More copies of the 16 × 20 in canvas").click();
  await expect(dialog).toContainText("scan the photo again");
  await button(dialog, "Next").click();
  for (const name of [/^Mother/, /^Aunt 2 Oak/])
    await dialog.getByRole("checkbox", { name }).check();
  await checkScreen(page, "gift-address-book");
  await button(dialog, "Next").click();
  await button(dialog, "Add to Cart").click();
  await expect(dialog).toContainText("Added to Cart!");
  await button(dialog, "Close").first().click();

  await button(page, "Cart, 3 items").click();
  const cart = page.getByRole("dialog", { name: "Your Cart" });
  await button(cart, "Remove Restored Photo 1").click();
  await expect(cart).toContainText("Cart is Empty");
  const printsInCart = async () => (await customer.data("GET", "/cart")).printItems;
  await expect.poll(printsInCart).toEqual([]);
  await button(cart, "Undo removing Restored Photo 1").click();
  await expect.poll(printsInCart).toHaveLength(2);
  await expect(cart).toContainText("Total$217.99");
  await checkScreen(page, "gift-cart");
});

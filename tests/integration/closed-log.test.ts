import { expect, onTestFinished, test } from "vitest";
import { Shop } from "../harness/shop";

test("the shop keeps serving after whatever read its log has gone", async () => {
  const shop = await Shop.start();
  onTestFinished(() => shop.stop());
  shop.process.stdout!.destroy();
  shop.process.stderr!.destroy();

  // In local mode each mail is logged, so every new account writes a line.
  for (let count = 0; count < 6; count++) await shop.register();
  expect((await fetch(`${shop.url}/api/health`)).ok).toBe(true);
});

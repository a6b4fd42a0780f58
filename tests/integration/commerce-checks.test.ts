import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { getStripe } from "@/lib/providers/payments";
import { getProdigi } from "@/lib/providers/printing";
import { checkCheckout, checkLab } from "@/lib/use-cases/shop/check-commerce";
import { FakeProdigi } from "../fakes/prodigi";
import { FakeStripe } from "../fakes/stripe";
import { isolatedEnvironment } from "../harness/shop";

let stripe: FakeStripe;
let lab: FakeProdigi;

beforeAll(async () => {
  [stripe, lab] = await Promise.all([new FakeStripe().start(), new FakeProdigi().start()]);
  const variables = { ...stripe.variables, ...lab.variables, STRIPE_TAX: "true" };
  for (const [name, value] of Object.entries(isolatedEnvironment(variables)))
    vi.stubEnv(name, value);
});
afterAll(() => {
  vi.unstubAllEnvs();
  stripe.stop();
  lab.stop();
});

test("the doctor opens a real checkout, and leaves it expired", async () => {
  await checkCheckout(getStripe()!);
  expect([...stripe.sessions.values()]).toMatchObject([{ status: "expired" }]);

  stripe.hasTaxOrigin = false;
  await expect(checkCheckout(getStripe()!)).rejects.toThrow("head office address");
});

test("the doctor gets quotes from the lab, and names a print that sells at a loss", async () => {
  const notes: string[] = [];
  lab.postage.set("AU", "11.50");
  await checkLab(getProdigi()!, (text) => notes.push(text));
  expect(notes).toEqual([expect.stringMatching(/4X6 to AU costs you \$13\.50 and sells for \$10/)]);
  expect(lab.orders).toEqual([]);

  lab.postage.set("ES", null);
  await expect(checkLab(getProdigi()!, () => {})).rejects.toThrow(/no quote for .* to ES/);
});

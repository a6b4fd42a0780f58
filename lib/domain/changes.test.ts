import { expect, test } from "vitest";
import { changedFields, withChanges } from "./changes";
import { withPriceChanges } from "@/lib/domain/money/price-changes";
import { DEFAULT_PRICES } from "@/lib/domain/money/price-list";
import { EMPTY_RECIPIENT } from "./prints/recipient";
import { withAddressChanges } from "./prints/recipient-changes";

test("only changed fields are sent, and an empty field is no change from none", () => {
  const opened = { title: null, place: "Leeds", people: ["Rose", "Tom"], story: "Once" };
  const edited = { title: "", place: "", people: ["Rose", "Tom"], story: "Twice" };
  expect(changedFields(opened, edited)).toEqual({ place: "", story: "Twice" });
});

test("two windows' prices both stay, whether changed, added or emptied", () => {
  const opened = { ...DEFAULT_PRICES, surcharges: { CA: 500, GB: 700 } };
  const latest = {
    ...opened,
    restorations: { ai: 999, human: 3499 },
    batchDiscounts: [],
    surcharges: { CA: 500, DE: 300 },
  };
  const edited = {
    ...opened,
    restorations: { ai: 1999, human: 5000 },
    deliveries: { standard: 0, express: null },
    surcharges: { GB: 700, FR: 0 },
  };
  expect(withChanges<typeof DEFAULT_PRICES>(latest, opened, edited)).toStrictEqual({
    ...opened,
    restorations: { ai: 999, human: 5000 },
    batchDiscounts: [],
    deliveries: { standard: 0, express: null },
    surcharges: { DE: 300, FR: 0 },
  });
});

test("two windows' batch discounts both stay, unless they do not fit together", () => {
  const pricesWith = (...tiers: number[][]) => ({
    ...DEFAULT_PRICES,
    batchDiscounts: tiers.map(([fromCount, percent]) => ({ fromCount, percent })),
  });
  const opened = pricesWith([2, 10], [3, 15]);
  const latest = pricesWith([2, 10], [3, 15], [10, 30]);
  const save = (...tiers: number[][]) => withPriceChanges(latest, opened, pricesWith(...tiers));
  expect(save([2, 12], [3, 15])).toEqual(pricesWith([2, 12], [3, 15], [10, 30]));
  expect(save([4, 15])).toEqual(pricesWith([4, 15], [10, 30]));
  expect(() => save([2, 10], [3, 40])).toThrow("changed in another window");
});

test("an address keeps another window's phone, and never mixes two places", () => {
  const opened = {
    ...EMPTY_RECIPIENT,
    recipientName: "Rose",
    addressLine1: "1 Elm St",
    townOrCity: "Salem",
  };
  const latest = { ...opened, recipientPhone: "555 0100", townOrCity: "Boston" };
  const moved = { ...opened, addressLine1: "2 Elm St" };
  const renamed = { ...opened, recipientName: "Rose Okafor" };
  expect(withAddressChanges(latest, opened, moved)).toEqual({
    ...moved,
    recipientPhone: "555 0100",
  });
  expect(withAddressChanges(latest, opened, renamed)).toEqual({
    ...latest,
    recipientName: "Rose Okafor",
  });
  expect(withAddressChanges(EMPTY_RECIPIENT, opened, renamed)).toEqual(renamed);
});

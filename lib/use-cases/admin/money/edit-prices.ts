import { isDeepStrictEqual } from "node:util";
import { getDb } from "@/db/client";
import { ShopError } from "@/lib/domain/errors";
import { toCents, toDollars } from "@/lib/domain/money/money";
import { convertPrices, describePriceChanges, type PriceList } from "@/lib/domain/money/price-list";
import type { EditablePrices } from "@/lib/domain/replies/money";
import { closeOutdatedCheckouts } from "@/lib/use-cases/cart/outdated-checkouts";
import { defaultPrices, readPrices } from "@/lib/use-cases/money/get-prices";
import { writeMoneySetting } from "@/lib/use-cases/money/money-settings";
import { recordAction } from "@/lib/use-cases/record-action";
import { inTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";

export async function getEditablePrices(): Promise<EditablePrices> {
  const { prices, revision } = await readPrices(await getDb());
  return {
    revision,
    prices: convertPrices(prices, toDollars),
    defaults: convertPrices(defaultPrices(), toDollars),
  };
}

export async function changePrices(
  admin: Caller,
  inDollars: PriceList,
  readRevision: number,
): Promise<EditablePrices> {
  const changed = convertPrices(inDollars, toCents);
  const surcharges = Object.fromEntries(
    Object.entries(changed.surcharges).filter(([, cents]) => cents),
  );
  // Surcharges that she has left alone go on following SHIPPING_SURCHARGES.
  const isDefault = isDeepStrictEqual(surcharges, defaultPrices().surcharges);
  const stored = { ...changed, surcharges: isDefault ? undefined : surcharges };

  await inTransaction(async ({ db }) => {
    const { prices, revision } = await readPrices(db);
    const changes = describePriceChanges(prices, changed);
    if (changes.length === 0) return;
    if (revision !== readRevision || !(await writeMoneySetting(db, "prices", stored, revision)))
      throw new ShopError(
        "conflict",
        "The prices were changed in another window. Please reload this page and make your change again.",
      );
    for (const change of changes) await recordAction(db, admin, "shop.price", null, change);
  });
  await closeOutdatedCheckouts();
  return getEditablePrices();
}

import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { DEFAULT_PRICES, type PriceList } from "@/lib/domain/money/price-list";
import { getSettings } from "@/lib/env";
import { readMoneySetting } from "./money-settings";

export function defaultPrices(): PriceList {
  return { ...DEFAULT_PRICES, surcharges: getSettings().surchargeCents };
}

export async function readPrices(db: Database): Promise<{ prices: PriceList; revision: number }> {
  const { value, revision } = await readMoneySetting<PriceList>(db, "prices");
  const defaults = defaultPrices();
  return {
    prices: { ...defaults, ...value, prints: { ...defaults.prints, ...value.prints } },
    revision,
  };
}

/** Never cached, so that every process quotes a new price at once. In a transaction, pass its `db`. */
export async function getPrices(db?: Database): Promise<PriceList> {
  return (await readPrices(db ?? (await getDb()))).prices;
}

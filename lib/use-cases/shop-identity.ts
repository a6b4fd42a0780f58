import { getTableColumns } from "drizzle-orm";
import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { shopProfile, type ShopProfileRow } from "@/db/schema";
import { getSettings, type Settings } from "@/lib/env";

export type ShopIdentity = Settings["shop"] & Omit<ShopProfileRow, "isTheOnlyRow" | "name">;

export async function readProfileRow(db: Database): Promise<Omit<ShopProfileRow, "isTheOnlyRow">> {
  const { isTheOnlyRow, ...columns } = getTableColumns(shopProfile);
  const [row] = await db.select(columns).from(shopProfile);
  const untouched = { name: null, accent: null, headline: null, introduction: null, logo: null };
  return row ?? { ...untouched, allowsGuests: true };
}

/** The settings, with what the owner has set in the back office. Inside a transaction, pass its `db`. */
export async function readShopIdentity(db?: Database): Promise<ShopIdentity> {
  const { shop, limits } = getSettings();
  const profile = await readProfileRow(db ?? (await getDb()));
  const name = profile.name ?? shop.name;
  return {
    ...shop,
    ...profile,
    name,
    // A business without a name of its own goes by the shop's.
    businessName: shop.businessName === shop.name ? name : shop.businessName,
    allowsGuests: profile.allowsGuests && limits.dailyGuestPhotos > 0,
  };
}

import { getDb } from "@/db/client";
import type { Database } from "@/db/database";
import { shopExamples, shopProfile, type ShopProfileRow } from "@/db/schema";
import type { ShopExample, ShopProfile } from "@/lib/domain/replies/shop";
import type { ShopProfileChange } from "@/lib/domain/schemas/shop";
import { getSettings } from "@/lib/env";
import { recordAction } from "@/lib/use-cases/record-action";
import { readProfileRow } from "@/lib/use-cases/shop-identity";
import { inTransaction } from "@/lib/use-cases/transaction";
import type { Caller } from "@/lib/use-cases/users/logins";

export async function listExamples(): Promise<ShopExample[]> {
  const db = await getDb();
  const { id, caption, width, height, createdAt } = shopExamples;
  return db.select({ id, caption, width, height }).from(shopExamples).orderBy(createdAt);
}

export async function getShopProfile(): Promise<ShopProfile> {
  return {
    ...(await readProfileRow(await getDb())),
    defaultName: getSettings().shop.name,
    examples: await listExamples(),
  };
}

/** Makes the row if need be. Changes to the profile, the logo and the examples take turns on it. */
export async function lockProfile(db: Database): Promise<ShopProfileRow> {
  await db.insert(shopProfile).values({ isTheOnlyRow: true }).onConflictDoNothing();
  const [row] = await db.select().from(shopProfile).for("update");
  return row;
}

export function saveShopProfile(admin: Caller, change: ShopProfileChange): Promise<void> {
  const values = {
    name: change.name || null,
    headline: change.headline || null,
    introduction: change.introduction || null,
    accent: change.accent || null,
    allowsGuests: change.allowsGuests,
  };
  return inTransaction(async ({ db }) => {
    const before = await lockProfile(db);
    const fields = Object.keys(values) as (keyof typeof values)[];
    const changed = fields.filter((field) => before[field] !== values[field]);
    if (changed.length === 0) return;
    await db.update(shopProfile).set(values);
    await recordAction(db, admin, "shop.profile", null, changed.join(", "));
  });
}

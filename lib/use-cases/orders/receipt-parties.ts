import { eq } from "drizzle-orm";
import type { Database } from "@/db/database";
import { users } from "@/db/schema";
import type { Buyer } from "@/lib/domain/replies/orders";
import { givenName } from "@/lib/domain/users/users";
import { getSettings } from "@/lib/env";

export function currentSeller(shop = getSettings().shop): string[] {
  const { businessName, businessAddress, supportEmail } = shop;
  return [businessName, businessAddress, supportEmail].filter((line) => line !== null);
}

export async function currentBuyer(db: Database, userId: string | null): Promise<Buyer | null> {
  if (!userId) return null;
  const [user] = await db.select().from(users).where(eq(users.id, userId));
  return user ? { name: givenName(user), email: user.email } : null;
}

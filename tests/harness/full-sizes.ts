import { eq } from "drizzle-orm";
import { resultVersions } from "@/db/schema";
import type { Shop } from "./shop";
import { waitFor } from "./wait";

export function fullSizesStored(shop: Shop, id: string) {
  return waitFor("the full sizes", async () => {
    const versions = await shop.withDb((db) =>
      db.select().from(resultVersions).where(eq(resultVersions.restorationId, id)),
    );
    return versions.some(({ fullSize }) => fullSize === "stored");
  });
}
